"""What each panel says. A function fills one in, and returns the gist for a screen reader."""

from collections.abc import Callable

from game.links import Link
from game.rules import Rules
from game.runs.standing import Standing
from game.runs.timeline import Timeline
from game.session.lobby import Lobby
from game.session.modes import Mode, standing_of
from ui.browser.dom import by_id, is_touch_screen
from ui.browser.page import window
from ui.screens import goal_cards
from ui.text import goals, results, words
from ui.text.translation import _

Hints = Callable[[Rules], tuple[str, str]]


def usual_hints(rules: Rules) -> tuple[str, str]:
    """How to steer, and what a snake that waits asks for."""
    has_pad = window.getComputedStyle(by_id("pad")).getPropertyValue("--pad-display") != "none"
    is_touch = is_touch_screen()
    prompt = _("Swipe to start") if is_touch and not has_pad else _("Steer to start")
    return words.hint(rules, is_touch=is_touch, has_pad=has_pad), prompt


def info(mode: Mode, lobby: Lobby, hints: Hints) -> None:
    """The lines that stay by the board from the start screen to the end of the run."""
    link, is_played = mode.link, mode.is_played
    title = words.describe(link._replace(seed=None) if mode.replay else link, lobby.today)
    goal = goals.goal(link) if link.daily or link.rules.course else ""
    goal_cards.show_world(link)
    lines = [
        words.explanation(link.rules) if link.journey != 1 else "",
        *([goal, _note(link, lobby) if link.daily else ""] if is_played else []),
    ]
    hint, by_id("waiting").textContent = hints(link.rules)
    if mode.is_stepped:
        hint = f"{hint} {words.step_hint(link.rules)}"
    elif link.journey == 1 and hints is usual_hints:  # It teaches without words.
        hint = ""
    by_id("start-hint").classList.toggle("needed", mode.is_stepped or hints is not usual_hints)
    by_id("start-rules").textContent = title
    by_id("start-notes").textContent = " ".join(filter(None, lines))
    by_id("start-hint").textContent = hint if is_played or link.rules.players == "autopilot" else ""


def start(link: Link, lobby: Lobby, *, is_waiting: bool) -> str:
    left = lobby.paused_runs()
    by_id("start").hidden, by_id("waiting").hidden = is_waiting, not is_waiting
    by_id("continue").hidden = not left or is_waiting
    if left:
        label = _("Continue: {game}").format(game=words.describe(left[0].link, lobby.today))
        by_id("continue").title = label
        by_id("continue").setAttribute("aria-label", label)
    by_id("shared").hidden = not lobby.shared
    is_todays, streak = link.daily == lobby.today, lobby.streak()
    by_id("daily").hidden = is_todays or bool(link.rules.course)
    by_id("past-days").hidden = not is_todays
    by_id("streak").textContent = str(streak) if streak else ""
    by_id("map").hidden, by_id("edit").hidden = not link.journey, not link.is_players_level
    by_id("race-best").hidden = not (link.journey and lobby.best_finish(link))
    by_id("daily").classList.toggle("leading", bool(link.daily))
    message = _("{game}. Steer to start.") if is_waiting else _("{game}. Ready.")
    return message.format(game=words.describe(link, lobby.today))


def replay(link: Link, timeline: Timeline) -> str:
    link = link._replace(rules=timeline.run.rules, seed=None)
    standing = standing_of(link, timeline.end.game, is_over=True, is_played=False)
    outcome = results.summary(standing)
    by_id("replay-rules").textContent = _("A shared run: {game}").format(game=words.describe(link))
    by_id("replay-result").textContent = outcome
    by_id("replay-cause").textContent = results.cause(standing)
    by_id("race").hidden = bool(standing.rounds)
    by_id("watch").classList.toggle("primary", bool(standing.rounds))
    return _("A shared run: {game}").format(game=outcome)


def pause(mode: Mode, lobby: Lobby) -> str:
    link = mode.link
    by_id("pause-rules").textContent = words.describe(link, lobby.today)
    by_id("pause-note").textContent = _note(link, lobby) if link.daily else ""
    by_id("restart").hidden = not link.rules.apples_wanted
    by_id("pause-watch").hidden = not mode.ghost
    by_id("pause-daily").hidden = not _is_another_day(mode, lobby)
    return _("Paused")


def round_over(standing: Standing) -> str:
    title = results.round_headline(standing)
    by_id("round-title").textContent = title
    by_id("round-cause").textContent = results.cause(standing)
    return f"{title}. {results.score(standing)}"


def result(standing: Standing, mode: Mode, lobby: Lobby, all_stars: int) -> str:
    link, is_watched = mode.link, bool(mode.watched)
    title, detail = results.title_and_detail(standing)
    by_id("result-score").textContent = results.figure(standing)
    by_id("result-title").textContent = title
    by_id("result-title").classList.toggle("cheered", standing.is_cheered)
    by_id("result-cause").textContent = detail
    note = _note(link, lobby) if mode.is_played else ""
    has_splits = bool(standing.achieved.goal_reached and link.rules.goal)
    by_id("splits").hidden, by_id("result-stars").hidden = not has_splits, not standing.stars
    by_id("next").hidden = True
    if has_splits or (mode.is_played and (link.daily or link.journey)) or standing.stars:
        note = f"{goal_cards.show_stars(standing, all_stars)} {note}".strip()
        if has_splits:
            goal_cards.show_splits(standing)
    by_id("result-note").textContent = note
    by_id("again").classList.toggle("primary", by_id("next").hidden)
    by_id("watch-again").classList.toggle("primary", by_id("next").hidden)
    by_id("again").hidden, by_id("watch-again").hidden = is_watched, not is_watched
    is_draft = link.is_players_level and not mode.replay
    by_id("result-modes").hidden = is_watched or is_draft or bool(link.journey)
    by_id("result-map").hidden = is_watched or not link.journey
    by_id("result-edit").hidden, by_id("result-exit").hidden = not is_draft, not is_watched
    by_id("race-run").hidden = not is_watched or bool(standing.rounds)
    by_id("watch-ghost").hidden = not mode.ghost
    by_id("encore").hidden = is_watched or not standing.crashes
    is_worth_sharing = standing.achieved.points or any(standing.rounds)
    by_id("share").hidden = not (standing.achieved.goal_reached if is_draft else is_worth_sharing)
    by_id("result-daily").hidden = not _is_another_day(mode, lobby)
    return f"{results.summary(standing)}. {results.full_stop(title)} {detail}"


def _note(link: Link, lobby: Lobby) -> str:
    return words.record_note(link, lobby.today, lobby.streak() if link.daily else 0)


def _is_another_day(mode: Mode, lobby: Lobby) -> bool:
    return mode.link.daily not in (None, lobby.today) and not mode.replay
