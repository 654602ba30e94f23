"""Builds tables as HTML strings, which is many times faster than creating each element."""

from collections.abc import Iterable

from ui.text.escaping import escaped


class Markup(str):
    """A string of safe HTML. Any other string is escaped when it is put in a tag."""


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Return an element's HTML, escaping all but `Markup`. The keyword `kind` sets its class."""
    written = "".join(
        f' {"class" if key == "kind" else key.replace("_", "-")}="{_as_markup(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{''.join(map(_as_markup, children))}</{name}>")


def row(cells: list[Markup], note: str) -> Markup:
    """Return a table row, followed by its note, if any, across the full width."""
    below = tag("tr", tag("td", tag("small", note), colspan=len(cells)), kind="reason")
    return Markup(tag("tr", *cells) + (below if note else ""))


def table(headings: Iterable[Markup], rows: Iterable[Markup], caption: str) -> Markup:
    body = tag("tbody", *rows)
    return tag("table", tag("caption", caption), tag("thead", tag("tr", *headings)), body)


def _as_markup(value: object) -> str:
    """Return the value as HTML, escaping it unless it is already `Markup`."""
    return value if isinstance(value, Markup) else escaped(str(value))
