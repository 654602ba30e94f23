"""Puts the built site, and the library that draws QR codes, into the wheel."""

import sys
from importlib.metadata import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """The Hatch build hook that adds the built site and segno to the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site in a temporary folder, and add it and segno to the wheel's files."""
        sys.path.insert(0, self.root)
        from snake_site.builder import ROOT, run
        from snake_site.builder.site import build
        from snake_site.export import write

        if not (ROOT / "node_modules").exists():
            run("npm", "ci", "--omit=dev")
        self._scratch = TemporaryDirectory()
        write(build(), Path(self._scratch.name))
        included = build_data["force_include"]
        included[self._scratch.name] = "snake_site/site"
        for file in files("segno") or ():
            if file.suffix == ".py" or file.name == "LICENSE":
                included[str(file.locate())] = f"snake_site/qr/{file.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
