"""The archive of what a first game does without. The loader fetches it once the game is ready."""

import sys

from ui.browser.page import window

ARCHIVE = "/later.zip"


def unpack() -> bool:
    """Let Python import from the archive, if it has come. Returns whether it has."""
    if content := window.snakeLater.take():
        with open(ARCHIVE, "wb") as file:  # noqa: PTH123
            file.write(content.to_bytes())
        sys.path.append(ARCHIVE)
    return ARCHIVE in sys.path
