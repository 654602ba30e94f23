"""The browser's date and time of day."""

from datetime import date, timedelta

from ui.browser.page import window

EPOCH = date(1970, 1, 1)


class BrowserCalendar:
    def __init__(self) -> None:
        self._now, self._date_at = window.Date.now, window.Date.new

    def now(self) -> int:
        return int(self._now())

    def today(self) -> date:
        now = self._now()
        minutes_behind = self._date_at(now).getTimezoneOffset()
        return EPOCH + timedelta(milliseconds=now, minutes=-minutes_behind)
