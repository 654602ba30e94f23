"""Turns a checkout into a site. It needs Node, and is left out of the wheel."""

import subprocess
from pathlib import Path
from shutil import which

from snake_site import SiteError

ROOT = Path(__file__).parents[2]


def run(tool: str, *arguments: str, cwd: Path = ROOT, stdin: bytes = b"") -> bytes:
    if not (program := which(tool)):
        raise SiteError(f"building the site needs {tool}: install Node 20 or newer")
    done = subprocess.run([program, *arguments], cwd=cwd, input=stdin, capture_output=True)
    if done.returncode:
        raise SiteError(done.stderr.decode(errors="replace").strip())
    return done.stdout
