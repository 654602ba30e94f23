import sys
from unittest.mock import Mock, patch


def no_page():
    """Lets CPython import a module whose tested part does not touch the page."""
    return patch.dict(sys.modules, {"pyscript": Mock(), "pyodide.ffi": Mock()})
