"""The calls that mark text for translation, under the names that gettext's tools look for."""


def _(message: str) -> str:
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


def N_(message: str) -> str:
    """Marks a message in a table. It is passed through `_` when it is used."""
    return message
