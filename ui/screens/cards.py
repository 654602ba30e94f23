"""What each overlay says. A function fills one in, and returns the gist for a screen reader."""

from game.links import Link
from game.rules import Rules
from game.runs.standing import Standing
from game.runs.timeline import Timeline
from game.session.lobby import Lobby
from game.session.modes import Mode, standing_of
from game.twists import TWISTS
from ui.browser.dom import by_id, is_touch_screen, make
from ui.browser.page import document
from ui.text import results, words
from ui.text.translation import _, ngettext

MOST_EXPLAINED = 3  # More lines than this would bury the board.


def start(link: Link, lobby: Lobby) -> str:
    left = lobby.paused_runs()
    described = words.describe(link)
    by_id("start-rules").textContent = described
    by_id("start-hint").textContent = _hint(link.rules)
    twists = link.rules.twists if len(link.rules.twists) <= MOST_EXPLAINED else ()
    lines = [_record_note(link, lobby), *(TWISTS[name].summary for name in twists)]
    by_id("start-twists").replaceChildren(*(make("small", line) for line in lines if line))
    by_id("logo").classList.toggle("crowded-out", any(lines))
    by_id("continue").hidden, by_id("shared").hidden = not left, not lobby.shared
    if left:
        by_id("continue").textContent = f"Continue: {words.describe(left[0].link)}"
    is_todays = link.daily == lobby.today
    by_id("daily").hidden, by_id("past-days").hidden = is_todays, not is_todays
    by_id("daily").classList.toggle("primary", bool(link.daily))
    return f"Ready. {described}"


def replay(link: Link, timeline: Timeline) -> str:
    link = link._replace(rules=timeline.run.rules, seed=None)
    standing = standing_of(link, timeline.end.game, is_over=True, is_played=False)
    outcome = results.summary(standing)
    by_id("replay-rules").textContent = words.describe(link)
    by_id("replay-result").textContent = outcome
    by_id("replay-cause").textContent = results.cause(standing)
    by_id("race").hidden = bool(standing.rounds)
    by_id("watch").classList.toggle("primary", bool(standing.rounds))
    return f"A replay: {outcome}"


def pause(link: Link, lobby: Lobby) -> str:
    by_id("pause-rules").textContent = words.describe(link)
    by_id("pause-note").textContent = _record_note(link, lobby)
    by_id("restart").hidden = not link.rules.goal
    return "Paused"


def round_over(standing: Standing) -> str:
    title = results.round_headline(standing)
    by_id("round-title").textContent = title
    by_id("round-cause").textContent = results.cause(standing)
    return f"{title}. {results.score(standing)}"


def result(standing: Standing, mode: Mode, lobby: Lobby) -> str:
    link, is_watched = standing.link, bool(mode.watched)
    title, best = results.headline(standing), results.new_best(standing)
    cause = f"{results.margin(standing)} {results.cause(standing)}".strip()
    by_id("result-title").textContent = title
    by_id("result-best").textContent = best
    by_id("result-cause").textContent = cause
    by_id("result-note").textContent = _record_note(link, lobby) if mode.is_played else ""
    by_id("result-counted").textContent = "Rounds" if standing.rounds else "Score"
    by_id("result-score").textContent = results.score(standing)
    by_id("result-length").textContent = "–".join(map(str, standing.lengths))
    by_id("result-time").textContent = (words.seconds if link.rules.goal else words.clock)(
        standing.achieved.ms
    )
    by_id("again").hidden, by_id("watch-again").hidden = is_watched, not is_watched
    by_id("result-modes").hidden = is_watched
    by_id("race-run").hidden = not is_watched or bool(standing.rounds)
    by_id("watch-ghost").hidden = not mode.ghost
    by_id("result-daily").hidden = link.daily in (None, lobby.today) or bool(mode.replay)
    return f"{title}. {cause} {results.summary(standing)}. {best}"


def _hint(rules: Rules) -> str:
    is_touch = is_touch_screen()
    if rules.players == "autopilot":
        return "Watch it fill the board"
    if rules.players == "duo" and not is_touch:
        return "Player 1: WASD. Player 2: arrows"
    if rules.player_count == 2:
        return "First to win three rounds"
    if "peaceful" in rules.twists and not rules.goal:
        return "To finish, pause and choose End run"
    if is_touch:
        has_pad = document.documentElement.dataset.pad != "hidden"
        return "Swipe anywhere, or use the pad" if has_pad else "Swipe anywhere to steer"
    return "Arrows or WASD steer. R restarts" if rules.goal else "Steer with the arrow keys or WASD"


def _record_note(link: Link, lobby: Lobby) -> str:
    """Where this run counts, if that is not obvious."""
    if not link.daily:
        is_apart = link.seed is not None and link.rules.players == "solo"
        return _("This board has its own, separate record.") if is_apart else ""
    if link.daily > lobby.today:
        return _("This day has not come yet: it does not count, and sets no record.")
    if link.daily < lobby.today:
        return _("Not today’s board: it does not count for your streak.")
    days = lobby.streak()
    return (
        ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)
        if days
        else ""
    )
