"""Picture tiles, as markup: one call to the page is far quicker than a dozen for each tile."""

from ui.browser.page import Element


def mark_current(group: Element, value: int | None) -> None:
    if marked := group.querySelector("[aria-current]"):
        marked.removeAttribute("aria-current")
    if current := group.querySelector(f'[value="{value}"]'):
        current.setAttribute("aria-current", "true")


def escaped(text: str) -> str:
    """Python's `html` module would bring its table of 2,000 entities."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
