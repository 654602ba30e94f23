"""The first screen's ways into the Journey and the daily, which show how each stands."""

from game.journey import next_level
from game.modes.daily import METALS, Daily
from game.saves.records import Records
from ui.browser.dom import by_id, find
from ui.browser.page import Element
from ui.text import words
from ui.text.saying import say_all
from ui.text.translation import _


def show_journey(records: Records) -> None:
    stars = records.stars_by_level()
    level, total = next_level(stars), sum(stars.values())
    by_id("next-level").textContent, by_id("star-total").textContent = str(level), str(total)
    label = _("Journey: level {number} is next, {stars}")
    _name(by_id("onward"), label.format(number=level, stars=words.stars(total)))


def show_daily(records: Records) -> None:
    daily, button = Daily(records.today()), by_id("daily")
    is_done, medal = records.is_daily_done(), daily.medal(records)
    picture = "daily-icon" if not is_done else f"{METALS[medal - 1]}-sign" if medal else "done-icon"
    find(button, "use").setAttribute("href", f"#{picture}")
    find(button, "svg").classList.toggle("sign", picture.endswith("sign"))
    button.classList.toggle("due", not is_done)
    by_id("streak").textContent = str(records.streak() or "")
    state = _("Daily: done today.") if is_done else _("Daily: not played today.")
    _name(button, say_all([state, *daily.earned(medal), *daily.reminder(records)]))


def _name(button: Element, label: str) -> None:
    button.title = find(button, ".unseen").textContent = label
