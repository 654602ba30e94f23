"""Where the page is."""

from ui.browser.dom import find
from ui.browser.page import document, window


def page_address() -> str:
    return str(window.location.origin + window.location.pathname)


def public_address() -> str:
    """Inside another site's frame, the page's own address is not one to give to a friend."""
    site_url = find(document.documentElement, "[property='og:url']").getAttribute("content")
    return site_url if site_url and window.top != window.self else page_address()
