"""Finds the standard modules that the site needs, and compiles them and the game into zips.

This runs inside a fresh Pyodide. Whatever is in `sys.modules` counts as needed, so the
imports at the top are only those that PyScript makes anyway.
"""

import ast
import base64
import io
import json
import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

# A JSON file that a player imports may have been saved in any of these encodings.
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def pack(request: str, pyscript: str) -> str:
    """Compile the game's three archives, and return them in base64, separated by spaces.

    `request` is the JSON from `runtime.pack`, and `pyscript` holds PyScript's sources as JSON.
    """
    game = json.loads(request)
    import_standard_modules_of(json.loads(pyscript).items())
    for encoding in ("ascii", *ENCODINGS):
        b"a".decode(encoding, "replace")
    at_start_up = loaded_files()
    import_standard_modules_of([*game["modules"].items(), ("main.py", game["main"])])
    trigger_usual_imports()
    for_the_game = loaded_files()
    trigger_rare_imports()
    needed = loaded_files()

    import zipfile

    with zipfile.ZipFile(library_path()) as library:
        sources = {name: library.read(name).decode() for name in needed}
    early = {name: sources[name] for name in at_start_up}
    usual = {name: sources[name] for name in for_the_game if name not in early}
    rare = {name: text for name, text in sources.items() if name not in early | usual}
    # Python imports these before quick_import.py is installed, so they cannot be in a table.
    opening = {name: early.pop(name) for name in at_start_up if name.startswith("encodings/")}
    opening["sitecustomize.py"] = game["importer"]
    # PyScript would compile its own modules on every visit.
    early |= {f"pyscript/{name}": text for name, text in json.loads(pyscript).items()}

    import zlib

    # This uses zlib because some hosts recognise gzip files and make the browser unpack them.
    archives = [
        zlib.compress(archive(opening, zipfile.ZIP_STORED, table=early), 9),
        zlib.compress(archive(game["data"], zipfile.ZIP_STORED, table=usual | game["modules"]), 9),
        archive({}, zipfile.ZIP_DEFLATED, table=rare),
    ]
    return b" ".join(map(base64.b64encode, archives)).decode()


def pack_lab(request: str, _pyscript: str) -> str:
    """Return the lab's archive and the list of standard files in no archive, both in base64."""
    lab = json.loads(request)
    import_standard_modules_of(lab["modules"].items())
    trigger_syntax_error_imports()
    needed = [name for name in loaded_files() if name not in lab["shipped"]]

    import zipfile
    import zlib

    with zipfile.ZipFile(library_path()) as library:
        standard = {name: library.read(name).decode() for name in needed}
        late = sorted(set(library.namelist()) - {*needed, *lab["shipped"]})
    names = " ".join(module_name(name) for name in late if name.endswith(".py"))
    file = io.BytesIO(archive({}, zipfile.ZIP_STORED, table=standard | lab["modules"]))
    with zipfile.ZipFile(file, "a") as zipped:
        for name, text in sorted((lab["data"] | {"late-modules": names}).items()):
            zipped.writestr(zipfile.ZipInfo(name), text)
    results = zlib.compress(file.getvalue(), 9), "\n".join(late).encode()
    return b" ".join(map(base64.b64encode, results)).decode()


def import_standard_modules_of(files: Iterable[tuple[str, str]]) -> None:
    """Import each standard module that these sources import, even inside a function."""
    for file_name, source in files:
        for node in ast.walk(ast.parse(source, file_name)):
            wanted: list[tuple[str, list[str]]] = []
            if isinstance(node, ast.Import):
                wanted = [(alias.name, []) for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                wanted = [(node.module, [alias.name for alias in node.names])]
            for module, names in wanted:
                if module.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
                    __import__(module, fromlist=names)


def trigger_usual_imports() -> None:
    """Trigger the imports that the standard library makes lazily and the game can need."""
    import_module("urllib.parse").unquote("")  # This fills its stand-in.
    try:
        sys.misspelt  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        import_module("traceback").format_exc()


def trigger_syntax_error_imports() -> None:
    """Format a SyntaxError's traceback, to trigger the imports that this needs."""
    try:
        compile("a b", "main.py", "exec")
    except SyntaxError:
        import_module("traceback").format_exc()


def trigger_rare_imports() -> None:
    """Trigger the lazy imports that belong in rare.zip, including each stand-in's real module."""
    trigger_syntax_error_imports()
    # Filling one stand-in may import another.
    while waiting := [module for module in list(sys.modules.values()) if is_stand_in(module)]:
        hasattr(waiting[0], "any_name")


def is_stand_in(module: object) -> bool:
    """Return whether the module is a stand-in that has not yet loaded its real code."""
    fallback = vars(module).get("__getattr__") if isinstance(module, type(sys)) else None
    return getattr(fallback, "__module__", "") == "_stand_in"


def library_path() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


def loaded_files() -> list[str]:
    """Return the files of the standard library's zip that have been imported so far."""
    prefix = library_path() + "/"
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {str(spec.origin) for spec in specs if spec}
    stand_in = import_module("_stand_in")
    files = [origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix)]
    return files + [f"{stand_in.whole_name(module)}.py" for module in stand_in.filled]


def archive(sources: dict[str, str], compression: int, table: dict[str, str]) -> bytes:
    """Return a reproducible zip of bytecode and data.

    Each of `sources` gets its own entry. `table` becomes one entry, which quick_import.py reads.
    """
    import zipfile

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as zipped:
        for name, source in sorted(sources.items()):
            if name.endswith(".py"):
                bytecode = MAGIC_NUMBER + bytes(12) + compiled(name, source)
                zipped.writestr(zipfile.ZipInfo(name + "c"), bytecode, compression, 9)
            else:  # Data, such as a level.
                zipped.writestr(zipfile.ZipInfo(name), source, compression, 9)
        modules = {
            module_name(name): (name, compiled(name, source))
            for name, source in sorted(table.items())
        }
        zipped.writestr(zipfile.ZipInfo("modules"), marshal.dumps(modules), compression, 9)
    return file.getvalue()


def module_name(file: str) -> str:
    """Return a file's dotted module name. This copies modules.py, which Pyodide cannot import."""
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(name: str, source: str) -> bytes:
    """Compile a module to marshalled bytecode, without what is not needed at run time."""
    # Pyodide reads its own docstrings as it starts, and a bot may ask for `help(view)`.
    optimize = 1 if "pyodide/" in name or name == "lab/sandbox/view.py" else 2
    tree, is_ours = ast.parse(source, name), name.startswith(("engine", "game/", "ui/"))
    for node in tree.body:
        # For a class with no docstring, `@dataclass` spends a millisecond on writing one.
        if isinstance(node, ast.ClassDef) and node.decorator_list and is_ours:
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    for part in ast.walk(tree) if is_ours else ():
        # Each function's annotations would compile to one more function, which nothing calls.
        if isinstance(part, ast.arg):
            part.annotation = None
        elif isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef):
            part.returns = None
    for part in ast.walk(tree):
        # A traceback uses columns only to underline source text, and the site ships none.
        if hasattr(part, "col_offset"):
            vars(part).update(col_offset=-1, end_col_offset=-1)
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=optimize))
