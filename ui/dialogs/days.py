"""A month of dailies, each with the medal that was won on it."""

from datetime import date, timedelta

from game.bus import Bus
from game.links import Link
from game.medals import medal_for
from game.saves.records import Records
from game.session.lobby import Lobby, Outdated
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import DomEvent, Element
from ui.text import formats, goals, words
from ui.text.translation import _

ONE_DAY = timedelta(1)


class DaysDialog:
    def __init__(self, bus: Bus, lobby: Lobby, records: Records) -> None:
        self._lobby = lobby
        self._records = records
        self._month = lobby.today.replace(day=1)
        bus.on(Outdated, lambda _event: self._draw())
        listen(by_id("earlier"), "click", lambda _event: self._turn_to(self._month - ONE_DAY))
        listen(by_id("later"), "click", lambda _event: self._turn_to(self._month + 31 * ONE_DAY))
        listen(by_id("days"), "click", self._pick)

    def show(self) -> None:
        self._turn_to(self._lobby.today)
        by_id("days-dialog").showModal()
        find(by_id("days"), "[aria-current=date]").focus()

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)
        self._draw()

    def _draw(self) -> None:
        first, today = self._month, self._lobby.today
        days = [day for n in range(31) if (day := first + n * ONE_DAY).month == first.month]
        monday = first - first.weekday() * ONE_DAY
        names = [make("small", formats.weekday(monday + n * ONE_DAY)) for n in range(7)]
        blanks = [make("i") for _day in range(first.weekday())]
        by_id("days").replaceChildren(*names, *blanks, *map(self._button, days))
        by_id("month").textContent = formats.month(first)
        by_id("later").disabled = days[-1] >= today
        by_id("days-streak").textContent = words.record_note(
            Link.for_day(today), today, self._lobby.streak()
        )

    def _button(self, day: date) -> Element:
        link = Link.for_day(day)
        medal = medal_for(link.rules, self._records.bests(link.query).points)
        button = make("button", str(day.day), type="button")
        if medal:  # First, second or third, as on a real one.
            button.append(make("span", str(4 - medal), className=f"medal-{medal}"))
        button.value, button.disabled = str(day), day > self._lobby.today
        button.setAttribute("aria-label", f"{formats.day(day)}: {_(goals.MEDALS[medal])}")
        button.setAttribute("aria-current", "date" if day == self._lobby.today else "false")
        return button

    def _pick(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            by_id("days-dialog").close()
            self._lobby.open_daily(date.fromisoformat(button.value))
