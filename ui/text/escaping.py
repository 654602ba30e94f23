"""Text that is to go into markup, and stay text."""


def escaped(text: str) -> str:
    """Python's `html` module would bring its table of 2,000 entities."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
