"""Tables as markup. One piece is many times quicker than its elements one by one."""

from collections.abc import Iterable


class Markup(str):
    """Text that is markup already. Any other is escaped."""


def tag(name: str, *children: object, **attributes: object) -> Markup:
    """`kind` is the class."""
    written = "".join(
        f' {"class" if key == "kind" else key.replace("_", "-")}="{_escaped(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{''.join(map(_escaped, children))}</{name}>")


def table(headings: Iterable[Markup], rows: Iterable[Iterable[Markup]]) -> Markup:
    body = tag("tbody", *(tag("tr", *row) for row in rows))
    return tag("table", tag("thead", tag("tr", *headings)), body)


def _escaped(value: object) -> str:
    if isinstance(value, Markup):
        return value
    return str(value).replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
