"""What each overlay says. A function fills one in, and returns the gist for a screen reader."""

from engine import Game
from game.daily import streak
from game.lobby import Lobby
from game.match import Match
from game.modes import Mode, Race, Watch
from game.rules import Rules
from game.saves.kinds import DAYS
from game.twists import TWISTS
from ui import words
from ui.dom import by_id, document, is_touch_screen, make

MOST_EXPLAINED = 3  # More lines than this would bury the board.


def fill(**texts: str) -> None:
    for name, text in texts.items():
        by_id(name.replace("_", "-")).textContent = text


def start(lobby: Lobby) -> str:
    link, left = lobby.controller.mode.link, lobby.unfinished()
    described = " · ".join(filter(None, (words.describe(link), _streak(lobby))))
    fill(start_rules=described, start_hint=_hint(link.rules))
    twists = link.rules.twists if len(link.rules.twists) <= MOST_EXPLAINED else ()
    by_id("start-twists").replaceChildren(*(make("small", TWISTS[t].summary) for t in twists))
    by_id("logo").classList.toggle("crowded-out", bool(link.rules.twists))
    by_id("continue").hidden = not left
    if left:
        by_id("continue").textContent = f"Continue: {words.describe(left[0].link)}"
    is_todays = link.daily == lobby.keeper.today()
    by_id("daily").hidden, by_id("past-days").hidden = is_todays, not is_todays
    return f"Ready. {described}"


def replay(mode: Mode, rules: Rules, end: Game) -> str:
    outcome = words.summary(rules, end)
    fill(
        replay_rules=words.describe(mode.link._replace(rules=rules, seed=None)),
        replay_result=outcome,
        replay_cause=words.ending(end, words.names(rules, is_playing=False))[1],
    )
    by_id("race").hidden = isinstance(mode, Watch)
    by_id("watch").classList.toggle("primary", isinstance(mode, Watch))
    return f"A replay: {outcome}"


def pause(mode: Mode) -> str:
    fill(pause_rules=words.describe(mode.link))
    by_id("restart").hidden = not mode.link.rules.goal
    return "Paused"


def round_over(lobby: Lobby, winner: int | None) -> str:
    mode, game = lobby.controller.mode, lobby.controller.play.game
    names = words.names(mode.link.rules, is_playing=bool(mode.seats))
    title = "A draw" if winner is None else f"{words.victory(names[winner])} the round"
    fill(round_title=title, round_cause=words.crashes(game, names))
    return f"{title}. {words.score(game)}"


def result(lobby: Lobby) -> str:
    keeper, mode, game = lobby.keeper, lobby.controller.mode, lobby.controller.play.game
    rules, is_watched = mode.link.rules, isinstance(mode, Watch)
    title, cause = words.ending(game, words.names(rules, is_playing=bool(mode.seats)))
    if isinstance(mode, Race):
        title = "Finished" if mode.has_lost(game) and title.startswith("You") else title
        cause += f" · {words.verdict(*mode.lead(game))}"
    best = ""
    if keeper.is_new_best:
        # Poison can take back points that set a best.
        lost_since = not rules.goal and keeper.best != game.snakes[0].score
        best = f"New best: {keeper.best}" if lost_since else "New best!"
    fill(
        result_title=title,
        result_best=best,
        result_cause=" · ".join(filter(None, (cause, _streak(lobby) if mode.seats else ""))),
        result_counted="Rounds" if isinstance(game, Match) else "Score",
        result_score=words.score(game),
        result_length="–".join(str(len(snake.body)) for snake in game.snakes),
        result_time=words.duration(rules, game.elapsed_ms),
    )
    by_id("again").hidden, by_id("watch-again").hidden = is_watched, not is_watched
    by_id("result-modes").hidden = is_watched
    by_id("race-run").hidden = not is_watched or rules.snakes > 1
    return f"{title}. {cause}. {words.summary(rules, game)}. {best}"


def _hint(rules: Rules) -> str:
    is_touch = is_touch_screen()
    if rules.players == "autopilot":
        return "Watch it fill the board"
    if rules.players == "duo" and not is_touch:
        return "Player 1: WASD. Player 2: arrows"
    if rules.snakes == 2:
        return "First to win three rounds"
    if "peaceful" in rules.twists:
        return "To finish, pause and choose End run"
    if is_touch:
        has_pad = document.documentElement.dataset.pad != "hidden"
        return "Swipe anywhere, or use the pad" if has_pad else "Swipe anywhere to steer"
    return "Arrows or WASD steer. R restarts" if rules.goal else "Steer with the arrow keys or WASD"


def _streak(lobby: Lobby) -> str:
    if not lobby.controller.mode.link.daily:
        return ""
    days = streak(set(lobby.store.read(DAYS) or ()), lobby.keeper.today())
    return f"Streak: {words.count(days, 'day')}" if days else ""
