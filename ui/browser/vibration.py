"""Whether this device can buzz."""

from ui.browser.dom import is_touch_screen
from ui.browser.page import window

# Their tablets have no motor, and Firefox accepts the call but does nothing.
STILL = ("Windows", "CrOS", "Firefox")


def can_vibrate() -> bool:
    """Desktop browsers have the function too, so its presence is not enough."""
    navigator = window.navigator
    return (
        hasattr(navigator, "vibrate")
        and is_touch_screen()
        and not any(name in navigator.userAgent for name in STILL)
    )
