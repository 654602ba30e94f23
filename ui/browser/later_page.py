"""Adds the markup and styles that the first screen does not need. Importing it is enough."""

from later_files import MARKUP, STYLE  # The build makes this from static/later.*.

from ui.browser.page import document, window

_sheet = window.CSSStyleSheet.new()
_sheet.replaceSync(STYLE)
document.adoptedStyleSheets.push(_sheet)
document.body.insertAdjacentHTML("beforeend", MARKUP)
