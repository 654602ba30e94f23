"""Finds which of the game's modules are imported at start-up, and so which can load later."""

import ast


def module_name(file_name: str) -> str:
    return file_name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_at_start_up(sources: dict[str, str], main: str) -> set[str]:
    """Return the files that the source `main` reaches through top-level imports alone."""
    files = {module_name(name): name for name in sources}
    reached: set[str] = set()
    waiting = [main]
    while waiting:
        for module in _top_level_imports(waiting.pop()):
            if module in files and files[module] not in reached:
                reached.add(files[module])
                waiting.append(sources[files[module]])
    return reached


def _top_level_imports(source: str) -> set[str]:
    """Return the dotted names that the source imports at top level, and their parent packages."""
    names = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.rsplit(".", depth)[0] for name in names for depth in range(name.count(".") + 1)}
