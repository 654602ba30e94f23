"""The one line in which the editor says how things stand."""

from ui.browser.dom import by_id


def report(words: str, *, is_fault: bool = False) -> None:
    status = by_id("editor-status")
    status.classList.toggle("fault", is_fault)
    if status.textContent != words:  # Or a screen reader would repeat it at each stroke.
        status.textContent = words
