"""Tells the game's modules that start-up imports from those that can load later."""

import ast


def module_name(file_name: str) -> str:
    return file_name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_at_start_up(sources: dict[str, str], main: str) -> set[str]:
    """The files that `main` reaches by imports at the top level. Any other import is deferred."""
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
    """With the packages that they lie in."""
    names = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.rsplit(".", depth)[0] for name in names for depth in range(name.count(".") + 1)}
