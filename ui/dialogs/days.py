"""A month of dailies, each with the medal that was won on it."""

from datetime import date, timedelta

from game.medals import medal_for
from game.modes.daily import Daily
from game.notices import N_
from game.session.events import Outdated
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import DomEvent, Element
from ui.text import formats
from ui.text.saying import say_all
from ui.text.translation import _

ONE_DAY = timedelta(1)
MEDALS = N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")


class DaysDialog:
    def __init__(self, session: Session) -> None:
        self._lobby = session.lobby
        self._records = session.records
        self._month = session.records.today().replace(day=1)
        session.bus.on(Outdated, lambda _event: self._draw())
        listen(by_id("earlier"), "click", lambda _event: self._turn_to(self._month - ONE_DAY))
        listen(by_id("later"), "click", lambda _event: self._turn_to(self._month + 31 * ONE_DAY))
        listen(by_id("days"), "click", self._pick)

    def show(self) -> None:
        self._turn_to(self._records.today())
        by_id("days-dialog").showModal()
        find(by_id("days"), "[aria-current=date]").focus()

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)
        self._draw()

    def _draw(self) -> None:
        first, today = self._month, self._records.today()
        days = [day for n in range(31) if (day := first + n * ONE_DAY).month == first.month]
        monday = first - first.weekday() * ONE_DAY
        names = [make("small", formats.weekday(monday + n * ONE_DAY)) for n in range(7)]
        blanks = [make("i") for _day in range(first.weekday())]
        by_id("days").replaceChildren(*names, *blanks, *map(self._button, days))
        by_id("month").textContent = formats.month(first)
        by_id("later").disabled = days[-1] >= today
        by_id("days-streak").textContent = say_all(Daily(today).reminder(self._records))

    def _button(self, day: date) -> Element:
        daily = Daily(day)
        medal = medal_for(daily.rules, self._records.bests(daily.query).points)
        button = make("button", str(day.day), type="button")
        if medal:  # First, second or third, as on a real one.
            button.append(make("span", str(4 - medal), className=f"medal-{medal}"))
        button.value, button.disabled = str(day), day > self._records.today()
        button.setAttribute("aria-label", f"{formats.day(day)}: {_(MEDALS[medal])}")
        button.setAttribute("aria-current", "date" if day == self._records.today() else "false")
        return button

    def _pick(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            by_id("days-dialog").close()
            self._lobby.open(Daily(date.fromisoformat(button.value)))
