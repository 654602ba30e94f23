"""Looks messages up in the player's language, under the names that gettext's tools look for."""

from collections.abc import Sequence
from datetime import date
from typing import Any


class Language:
    """Plain English, for terminals and tests. `ui/browser/language.py` has the page's."""

    messages: dict[str, Any] = {}  # A plural's translation has a text for each category.

    def plural_category(self, count: int) -> str:
        return "one" if count == 1 else "other"

    def number(self, value: float, places: int = 0) -> str:
        return f"{value:,.{places}f}"

    def date(self, when: date, **_style: str) -> str:
        return str(when)

    def joined(self, items: Sequence[str]) -> str:
        return ", ".join(items)


language = Language()


def use(chosen: Language) -> None:
    global language
    language = chosen


class Message(str):
    def format(self, **values: object) -> str:  # type: ignore[override]
        """Whole numbers are written as the language writes them."""
        large = {
            name: value for name, value in values.items() if type(value) is int and value > 999
        }
        return super().format(
            **values | {name: language.number(value) for name, value in large.items()}
        )


def _(message: str) -> str:
    return Message(language.messages.get(message, message))


def ngettext(singular: str, plural: str, count: int) -> str:
    if forms := language.messages.get(singular):
        return Message(forms.get(language.plural_category(count), forms["other"]))
    return Message(singular if count == 1 else plural)
