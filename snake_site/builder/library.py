"""Replaces the standard modules that start-up imports but does not call with small stand-ins.

A stand-in defines only the names that its importers read while they load. Reading any other name
loads the real module: see stand_in.py.
"""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from snake_site.builder.modules import module_name
from snake_site.builder.stand_in import whole_name

STAND_INS = {
    "_colorize": "",
    "asyncio": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .runners import *
from .tasks import *
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy  # Pyodide's own replaces its loop.
""",
    "concurrent.futures": """
FIRST_COMPLETED = "FIRST_COMPLETED"
FIRST_EXCEPTION = "FIRST_EXCEPTION"
ALL_COMPLETED = "ALL_COMPLETED"
""",
    "dis": """
COMPILER_FLAG_NAMES = {
            1: "OPTIMIZED",
            2: "NEWLOCALS",
            4: "VARARGS",
            8: "VARKEYWORDS",
           16: "NESTED",
           32: "GENERATOR",
           64: "NOFREE",
          128: "COROUTINE",
          256: "ITERABLE_COROUTINE",
          512: "ASYNC_GENERATOR",
    0x4000000: "HAS_DOCSTRING",
    0x8000000: "METHOD",
}
""",
    "html": "",
    "ipaddress": "",
    "logging": "DEBUG = 10",
    "pickle": "from _pickle import dumps, loads",
    "pyodide._package_loader": """
from pathlib import Path
from site import getsitepackages
SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")
def init_loaded_packages():
    pass  # None is installed.
""",
    "socket": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess": "PIPE = -1",
    "urllib.parse": "",
}


def with_stand_ins(library: bytes) -> bytes:
    """Return the standard library's zip with the stand-ins added and the real modules renamed."""
    file = BytesIO()
    with ZipFile(BytesIO(library)) as whole, ZipFile(file, "w") as zipped:
        for name in whole.namelist():
            source, module = whole.read(name), module_name(name)
            if module in STAND_INS:
                zipped.writestr(f"{whole_name(module)}.py", source)
                ending = '__import__("_stand_in").stand_in(globals())'
                source = f"{STAND_INS[module]}\n{ending}\n".encode()
            zipped.writestr(name, source)
        zipped.writestr("_stand_in.py", Path(__file__).with_name("stand_in.py").read_bytes())
    return file.getvalue()
