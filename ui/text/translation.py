"""Translates messages. The functions have the names that gettext's tools look for."""

from collections.abc import Sequence
from datetime import date
from typing import Any


class Language:
    """A language's translations and formats. This base class is English, for terminals and tests.

    The page uses the subclass in `ui/browser/language.py`.
    """

    messages: dict[str, Any] = {}  # A plural's translation has a text for each category.

    def plural_category(self, count: int) -> str:
        """Return the Unicode plural category of a count, such as "one" or "other"."""
        return "one" if count == 1 else "other"

    def number(self, value: float, places: int = 0) -> str:
        return f"{value:,.{places}f}"

    def date(self, when: date, **_style: str) -> str:
        """Format a date. This base class ignores the style, and uses ISO format."""
        return str(when)

    def joined(self, items: Sequence[str]) -> str:
        return ", ".join(items)


language = Language()


def use(chosen: Language) -> None:
    global language
    language = chosen


class Message(str):
    """A translated string whose `format` writes large numbers in the player's language."""

    def format(self, **values: object) -> str:  # type: ignore[override]
        """Fill in the placeholders, with thousands separators in integers above 999."""
        large = {
            name: value for name, value in values.items() if type(value) is int and value > 999
        }
        return super().format(
            **values | {name: language.number(value) for name, value in large.items()}
        )


def _(message: str) -> str:
    """Return the translation of a message, or the message itself if it has none."""
    return Message(language.messages.get(message, message))


def ngettext(singular: str, plural: str, count: int) -> str:
    if forms := language.messages.get(singular):
        return Message(forms.get(language.plural_category(count), forms["other"]))
    return Message(singular if count == 1 else plural)
