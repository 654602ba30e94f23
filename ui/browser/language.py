"""Provides the page's language, using the browser's `Intl` for plurals, numbers and dates."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache

from pyodide.ffi import to_js

from ui.browser.page import window
from ui.text import translation

DAY_MS = 86_400_000


class PageLanguage(translation.Language):
    """The language that the loader picked, with its catalogue of translations."""

    def __init__(self) -> None:
        self.messages = json.loads(window.snakeLanguage.catalogue)

    def plural_category(self, count: int) -> str:
        """Return the Unicode plural category of a count, such as "one" or "other"."""
        return window.Intl.PluralRules.new(window.snakeLanguage.code).select(count)

    def number(self, value: float, places: int = 0) -> str:
        return _number_format(places)(value)

    def date(self, when: date, **style: str) -> str:
        """Format a date in the page's language. `style` holds `Intl.DateTimeFormat` options."""
        return date_format(timeZone="UTC", **style)(float((when - date(1970, 1, 1)).days * DAY_MS))

    def joined(self, items: Sequence[str]) -> str:
        """Join items into a list in the page's language, such as "a, b and c"."""
        return window.Intl.ListFormat.new(window.snakeLanguage.tag).format(to_js(list(items)))


@cache
def _number_format(places: int) -> Callable[[float], str]:
    """Return a function that formats numbers with this many decimal places.

    It uses Western digits in every language, because the score and the clock do.
    """
    digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
    return window.Intl.NumberFormat.new(
        window.snakeLanguage.tag, numberingSystem="latn", **digits
    ).format


@cache
def date_format(**style: str) -> Callable[[float], str]:
    """Return a function that formats a timestamp in milliseconds as a date.

    It always uses the Gregorian calendar, because the daily games are named by those dates.
    """
    options = {"numberingSystem": "latn", "calendar": "gregory", **style}
    return window.Intl.DateTimeFormat.new(window.snakeLanguage.tag, **options).format


def language_query() -> str:
    """Return "lang=…" if the URL asked for the current language, or else "", for use in links."""
    page = window.snakeLanguage
    return f"lang={page.chosen}" if page.asked.lower().startswith(page.chosen) else ""


def use_page_language() -> None:
    translation.use(PageLanguage())
