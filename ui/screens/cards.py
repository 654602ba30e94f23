"""Fills in the cards around the board, and returns what a screen reader should announce."""

from functools import lru_cache

from game.journey.wardrobe import outfit_of
from game.modes.base import Action, Goal, Mode, when, without
from game.modes.classic import Classic
from game.modes.daily import METALS, Daily
from game.runs.status import RunStatus
from game.session.session import Session
from game.styles.base import WithReplay
from game.twists import TWISTS
from ui.browser.dom import by_id, clone, find, make
from ui.browser.page import Element, document
from ui.screens import hints
from ui.text import formats, results, words
from ui.text.phrases import say, say_all
from ui.text.translation import _


def fill_game_info(session: Session) -> str:
    """Fill in the start card, and return the text for screen readers to announce.

    Also set up the direction pad, the in-game buttons and the page's `data-world` and `data-link`.
    """
    controller, preferences, records = session.controller, session.preferences, session.records
    mode, style = controller.mode, controller.style
    hint = hints.start_hint(mode, preferences)
    is_assisted = preferences.steering or preferences.values.by_ear or preferences.values.bindings
    is_needed = controller.is_played and bool(controller.is_stepped or is_assisted)
    if mode.can_undo and not is_assisted:
        hint, is_needed = hints.step_hint(mode.rules), not mode.lessons
    elif controller.is_stepped:
        hint = f"{hint} {hints.step_hint(mode.rules)}"
    document.documentElement.dataset.world = str(mode.world or "")
    document.documentElement.classList.toggle("garden", isinstance(mode, Classic))
    document.documentElement.dataset.link = mode.query
    by_id("start-rules").textContent = title = say(style.title(mode, records))
    by_id("start-notes").textContent = say_all(mode.goal(records))
    by_id("start-aside").textContent = (
        say_all(mode.remarks(records)) if controller.is_played else ""
    )
    _show_lessons(() if style.is_watched else mode.lessons)
    by_id("start-hint").textContent = "" if style.is_watched else hint
    by_id("start-hint").className = "needed" if is_needed else ""
    game = session.controller.game
    is_low = not game.steps and game.snakes[0].head[1] > game.height * 0.6
    by_id("lessons").classList.toggle("on-top", is_low)
    backward = game.snakes[0].backward
    for button in by_id("pad").children:
        button.classList.toggle("backward", button.value == backward)
    by_id("restart-key").textContent = hints.key_name(preferences.bindings, "restart")
    for tools in by_id("controls").querySelectorAll(".tools"):
        _show_actions(tools, style.actions_during(mode.actions_during()))
    return _("{game}. Steer to start.").format(game=title)


def fill_challenge(mode: Mode, style: WithReplay) -> str:
    """Fill in the card that introduces a shared run, and return its screen reader text."""
    title, summary = (
        results.challenge(style.shown, is_own=style.is_own),
        results.summary(style.shown),
    )
    details = [say(style.heading(mode))] + ([] if summary == title else [summary])
    by_id("replay-result").textContent = title
    by_id("replay-rules").textContent = " · ".join(details)
    _show_actions(by_id("replay-screen"), style.actions_before)
    return say_all(map(results.with_full_stop, [title, *details]))


def fill_pause(session: Session) -> str:
    """Fill in the pause card, and return its screen reader text."""
    mode, style, records = session.controller.mode, session.controller.style, session.records
    by_id("pause-rules").textContent = say(style.title(mode, records))
    by_id("pause-note").textContent = say_all(mode.reminder(records))
    _show_actions(by_id("pause-screen"), style.actions_paused(mode.actions_paused()))
    return _("Paused")


def fill_round_result(status: RunStatus) -> str:
    """Fill in the card between a match's rounds, and return its screen reader text."""
    by_id("round-title").textContent = title = results.round_headline(status)
    by_id("round-cause").textContent = results.cause(status)
    return f"{title}. {status.tally}"


def fill_result(session: Session) -> str:
    """Fill in the result card of a finished run, and return its screen reader text."""
    mode, status = session.controller.mode, session.recorder.status
    title, detail = results.title_and_detail(status)
    by_id("result-title").textContent = title
    by_id("result-title").classList.toggle("cheered", status.is_celebrated)
    by_id("result-cause").textContent = detail
    figures = _show_figures(status)
    earned, notes = results.prize(status), list(map(say, session.result_notes()))
    texts = [*(make("b", text) for text in earned), *(make("span", text) for text in notes)]
    _replace_changed(by_id("prizes"), texts)
    _show_week(session)
    goal = _show_goal(session.next_goal())
    splits = results.splits(status) if status.achieved.goal_reached and mode.rules.goal else []
    by_id("splits").replaceChildren(make("tbody", *(_table_row(*row) for row in splits)))
    by_id("splits").hidden = not splits
    is_worn = any(name in outfit_of(session.preferences.values) for name in status.prize.rewards)
    _show_actions(by_id("result-screen"), without(session.result_actions(), *when(is_worn, "wear")))
    shown = [title, detail, *figures, *earned, *notes, goal]
    return say_all(map(results.with_full_stop, shown))


def _show_goal(goal: Goal | None) -> str:
    """Show the goal as a button if it leads somewhere, and otherwise as text. Return its words."""
    text, button = say(goal.text) if goal else "", by_id("goal-button")
    action = goal.action if goal else None
    by_id("goal").textContent = "" if action else text
    button.hidden, button.textContent = not action, text if action else ""
    if action:
        button.dataset.action = action
    return text


def _show_week(session: Session) -> None:
    mode, days = session.controller.mode, []
    is_shown = isinstance(mode, Daily) and session.controller.is_played
    for day, medal in Daily(session.records.today()).week(session.records) if is_shown else ():
        sign = clone("sign")
        if medal is not None:
            picture = METALS[medal - 1] if medal else "apple"
            sign.firstElementChild.setAttribute("href", f"#{picture}-sign")
        days.append(
            make(
                "span", sign, formats.weekday(day), className="" if medal is not None else "missed"
            )
        )
    _replace_changed(by_id("week"), days)


def _show_figures(status: RunStatus) -> list[str]:
    """Show the result card's stars, score and best or target, and return them as text."""
    stars, score, best = by_id("result-stars"), by_id("result-score"), by_id("result-best")
    stars.hidden, stars.dataset.stars = not status.awards.stars, str(status.awards.stars)
    stars.setAttribute("aria-label", words.stars(status.awards.stars))
    score.textContent, best.textContent = results.figure(status), results.best_figure(status)
    # A match that is not on a level shows its score on the podium or the scoreboard instead.
    score.parentElement.hidden = bool(status.rounds) and not status.rules.course
    is_repeat = not status.race and results.best_figure(status) == results.figure(status)
    best.parentElement.hidden = is_repeat or not results.best_figure(status)
    score_sign = "clock" if status.achieved.goal_reached else "cup" if status.rounds else "apple"
    score.parentElement.classList.toggle("lost", bool(status.rounds) and not status.is_victory)
    for figure, sign in (score, score_sign), (best, "ghost" if status.race else "cup"):
        find(figure.parentElement, "use").setAttribute("href", f"#{sign}-sign")
    by_id("result-best-label").textContent = label = _("To beat") if status.race else _("Best")
    return [
        results.figure(status),
        results.best_figure(status) and f"{label} {results.best_figure(status)}",
        words.stars(status.awards.stars) if status.awards.stars else "",
    ]


@lru_cache(maxsize=1)  # Drawing the same lessons again would restart their animations.
def _show_lessons(twists: tuple[str, ...]) -> None:
    lessons = []
    for name in twists:
        lesson = clone("lesson")
        lesson.firstElementChild.dataset.twist = name
        find(lesson, "path").setAttribute("d", TWISTS[name].icon)
        find(lesson, "b").textContent = words.twist_name(name)
        find(lesson, "small").textContent = _(TWISTS[name].summary)
        lessons.append(lesson)
    by_id("lessons").replaceChildren(*lessons)


def _replace_changed(parent: Element, children: list[Element]) -> None:
    """Make `children` the parent's children, keeping equal ones if the count is unchanged."""
    if parent.childElementCount != len(children):
        parent.replaceChildren(*children)
    for old, new in zip(list(parent.children), children, strict=True):
        if not old.isEqualNode(new):  # A replaced child would animate again.
            old.replaceWith(new)


def _show_actions(panel: Element, actions: list[Action]) -> None:
    """Show only the panel's buttons for these actions, with the first as the main one."""
    for button in panel.querySelectorAll("[data-action]:not(#goal-button)"):
        action = button.dataset.action
        button.hidden = action not in actions
        button.classList.toggle("primary", action in actions[:1])


def _table_row(heading: str, *cells: str) -> Element:
    return make("tr", make("th", heading), *(make("td", cell) for cell in cells))
