"""The calendar of daily games, in which each played day shows its medal or a tick."""

from datetime import date, timedelta

from game.modes.daily import Daily
from game.notices import N_
from game.session.events import SavesChanged
from game.session.session import Session
from ui.browser.dom import by_id, find, listen, make
from ui.browser.page import Element
from ui.dialogs.controls import on_pick
from ui.text import formats
from ui.text.phrases import say_all
from ui.text.translation import _

ONE_DAY = timedelta(1)
MEDALS = N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")


class DaysDialog:
    """Shows one month of daily games at a time, and opens the day that is clicked."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = session.records.today().replace(day=1)
        session.bus.on(SavesChanged, lambda _: self._draw(self._month))
        listen(by_id("earlier"), "click", lambda _: self._draw(self._month - ONE_DAY))
        listen(by_id("later"), "click", lambda _: self._draw(self._month + 31 * ONE_DAY))
        on_pick(by_id("days"), self._open_day)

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
        played = self._session.records.names()
        by_id("days").replaceChildren(
            *names, *blanks, *(self._day_button(day, played) for day in days)
        )
        by_id("month").textContent = formats.month(first)
        by_id("later").disabled = days[-1] >= today
        by_id("days-streak").textContent = say_all(Daily(today).reminder(self._session.records))

    def _day_button(self, day: date, played: set[str]) -> Element:
        """Return a day's button, with its medal or tick. `played` has the played games' queries."""
        records, daily = self._session.records, Daily(day)
        button, result = make("button", str(day.day), type="button"), _("Not played")
        if daily.query in played:
            medal = daily.medal(records)
            # The place (1 for gold) is shown too, so that the medal is not told by colour alone.
            sign = str(4 - medal) if medal else "✓"
            button.append(make("b", sign, className=f"place-{4 - medal}"))
            result = _(MEDALS[medal])
        button.value, button.disabled = str(day), day > records.today()
        button.setAttribute("aria-label", f"{formats.day(day)}: {result}")
        button.setAttribute("aria-current", "date" if day == records.today() else "false")
        return button

    def _open_day(self, day: str) -> None:
        by_id("days-dialog").close()
        self._session.launcher.open(Daily(date.fromisoformat(day)))
