"""Adds the markup and styles that the first screen does not need. Importing it is enough."""

from later_files import MARKUP, STYLE  # The build makes this from static/later.*.

from ui.browser.page import document, window

_sheet = window.CSSStyleSheet.new()
_sheet.replaceSync(STYLE)
document.adoptedStyleSheets.push(_sheet)
_template = document.createElement("template")
_template.innerHTML = MARKUP
window.snakeLanguage.translate(_template.content)
document.body.append(_template.content)
