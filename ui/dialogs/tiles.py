"""Picture tiles, as markup: one call to the page is far quicker than a dozen for each tile."""

from ui.browser.page import Element


def tile(value: int, picture: str, title: str, note: str, icon: str = "") -> str:
    """`picture` and `note` are markup, and `title` is text."""
    badge = f'<svg class="badge" aria-hidden="true" viewBox="0 0 24 24"><path d="{icon}"/></svg>'
    return (
        f'<button type="button" class="tile" value="{value}">'
        f'<span class="picture">{picture}{badge if icon else ""}</span>'
        f"<b>{escaped(title)}</b> {note}</button>"
    )


def mark_current(group: Element, value: int | None) -> None:
    if marked := group.querySelector("[aria-current]"):
        marked.removeAttribute("aria-current")
    if current := group.querySelector(f'[value="{value}"]'):
        current.setAttribute("aria-current", "true")


def escaped(text: str) -> str:
    """Python's `html` module would bring its table of 2,000 entities."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
