"""Hands the player a file."""

from pyodide.ffi import to_js

from ui.browser.dom import make
from ui.browser.page import window


class Download:
    """A file stays in memory until the next, as no event tells when it has been saved."""

    _address = ""

    def offer(self, name: str, content: str | bytes, media_type: str) -> None:
        window.URL.revokeObjectURL(self._address)
        file = window.Blob.new(to_js([content]), type=media_type)
        self._address = window.URL.createObjectURL(file)
        make("a", href=self._address, download=name).click()
