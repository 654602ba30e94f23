"""Fills in the Home screen: Play, a paused run, and the progress in each other way to play."""

from game.journey import next_level
from game.modes import mode_named
from game.modes.classic import Classic
from game.modes.daily import METALS, Daily
from game.modes.match import next_skill
from game.saves.records import Records
from game.saves.stars import total_stars
from game.session.session import Session
from ui.browser.dom import by_id, find
from ui.text import results, words
from ui.text.phrases import say, say_all
from ui.text.translation import _


def fill_home(session: Session) -> str:
    """Fill in Home's buttons and progress, and return what a screen reader should announce."""
    records = session.records
    _offer_paused_run(session)
    _offer_last_mix(session)
    by_id("star-total").textContent = str(total_stars(session.store))
    number = next_level(records.stars_by_level())
    by_id("journey-status").textContent = _("Level {number}").format(number=number)
    _show_daily(records)
    skill = next_skill(records)
    wins = records.matches(skill)["total"]
    level = _(words.RIVALS[skill][0])
    by_id("computer-status").textContent = f"{level} · {words.wins(wins)}" if wins else level
    return _("{game}. Ready.").format(game=say(session.controller.mode.title(records)))


def _offer_paused_run(session: Session) -> None:
    """Show the Continue button with a paused run's name and score, or hide it if there is none."""
    paused = session.launcher.run_to_continue()
    by_id("continue").hidden = not paused
    if paused:
        entry = paused.entry
        by_id("continue-name").textContent = say(mode_named(entry["link"]).title(session.records))
        by_id("continue-score").textContent = entry["tally"][:20]


def _offer_last_mix(session: Session) -> None:
    """Offer the rules last chosen in Modes, unless a paused game has the slot or Play has them."""
    mode, button = session.launcher.last_choice(), by_id("last-mix")
    is_own = not isinstance(mode, Classic)
    button.hidden = not (is_own and by_id("continue").hidden)
    bests, best = mode.bests(session.records), ""
    if bests and bests.splits:
        best = results.short_time(mode.rules, bests.splits[-1])
    elif bests and bests.points and not mode.rules.apples_wanted:
        best = str(bests.points)
    by_id("last-mix-name").textContent = say(mode.title(session.records))
    by_id("last-mix-best").textContent = f"{_('Best')} {best}" if best else ""


def _show_daily(records: Records) -> None:
    daily, button = Daily(records.today()), by_id("daily")
    is_done, medal = records.has_played(records.today()), daily.medal(records)
    picture = f"{METALS[medal - 1]}-sign" if medal else "done-icon" if is_done else "daily-icon"
    find(button, "use").setAttribute("href", f"#{picture}")
    find(button, "svg").classList.toggle("sign", bool(medal))
    button.classList.toggle("due", not is_done)
    by_id("daily-status").textContent = say_all(daily.reminder(records)) or _("New today")
    state = _("Played today") if is_done else _("New today")
    button.title = say_all(daily.earned(medal) or [state])
