"""A month of dailies, each with the medal that was won on it."""

from datetime import date, timedelta

from game.modes.daily import Daily
from game.notices import N_
from game.session.events import Outdated
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import Element
from ui.dialogs.controls import on_pick
from ui.text import formats
from ui.text.saying import say_all
from ui.text.translation import _

ONE_DAY = timedelta(1)
MEDALS = N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")


class DaysDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = session.records.today().replace(day=1)
        session.bus.on(Outdated, lambda _: self._draw(self._month))
        listen(by_id("earlier"), "click", lambda _: self._draw(self._month - ONE_DAY))
        listen(by_id("later"), "click", lambda _: self._draw(self._month + 31 * ONE_DAY))
        on_pick(by_id("days"), self._pick)

    def show(self) -> None:
        self._draw(self._session.records.today())
        by_id("days-dialog").showModal()
        find(by_id("days"), "[aria-current=date]").focus()

    def _draw(self, month: date) -> None:
        self._month = first = month.replace(day=1)
        today = self._session.records.today()
        days = [day for n in range(31) if (day := first + n * ONE_DAY).month == first.month]
        monday = first - first.weekday() * ONE_DAY
        names = [make("small", formats.weekday(monday + n * ONE_DAY)) for n in range(7)]
        blanks = [make("i") for _day in range(first.weekday())]
        by_id("days").replaceChildren(*names, *blanks, *map(self._button, days))
        by_id("month").textContent = formats.month(first)
        by_id("later").disabled = days[-1] >= today
        by_id("days-streak").textContent = say_all(Daily(today).reminder(self._session.records))

    def _button(self, day: date) -> Element:
        records = self._session.records
        medal = Daily(day).medal(records)
        button = make("button", str(day.day), type="button")
        if medal:  # Gold shows 1, silver 2 and bronze 3, so colour is not the only sign.
            button.append(make("span", str(4 - medal), className=f"medal-{medal}"))
        button.value, button.disabled = str(day), day > records.today()
        button.setAttribute("aria-label", f"{formats.day(day)}: {_(MEDALS[medal])}")
        button.setAttribute("aria-current", "date" if day == records.today() else "false")
        return button

    def _pick(self, day: str) -> None:
        by_id("days-dialog").close()
        self._session.lobby.open(Daily(date.fromisoformat(day)))
