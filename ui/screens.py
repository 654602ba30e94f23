"""The overlay on the board, and what a screen reader hears of it."""

from game.controller import Changed, Counted, Progressed, State
from game.daily import streak
from game.lobby import Lobby
from game.match import Match, RoundEnded
from game.modes import Duo, Watch, replay_of
from game.saves.kinds import DAYS
from ui import words
from ui.dom import by_id, dialog_is_open, document, is_touch_screen, listen

HINTS = {  # For a keyboard, then a touch screen.
    "solo": ("Steer with the arrow keys or WASD", "Swipe anywhere, or use the pad"),
    "rival": ("You start on the left. First to three rounds",) * 2,
    "duo": (
        "Player 1, on the left: WASD. Player 2: arrows",
        "Each swipe on your half: left, right",
    ),
    "autopilot": ("Watch it fill the board",) * 2,
}


class Screens:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._keeper = lobby.keeper
        self._controller = lobby.controller
        self._shown = by_id("start-screen")
        bus = self._controller.bus
        bus.on(Changed, self._change)
        bus.on(Counted, self._count)
        bus.on(RoundEnded, self._end_round)
        listen(by_id("menu-dialog"), "close", lambda _: self._focus())
        bus.on(Progressed, lambda event: setattr(by_id("checked"), "value", event.share))

    def _change(self, change: Changed) -> None:
        controller = self._controller
        pause = by_id("pause")
        pause.disabled = change.state not in (State.PLAYING, State.PAUSED)
        is_held = change.state is State.PAUSED and not controller.counting
        pause.setAttribute("aria-pressed", "true" if is_held else "false")
        by_id("pad").hidden = isinstance(controller.mode, Duo) or not controller.mode.seats
        if change.state is State.LOADING:
            self._show("checking", "Checking the run")
        elif change.state is State.READY and replay_of(controller.mode):
            self._offer_replay()
        elif change.state is State.READY:
            self._offer_start()
        elif controller.ended:
            self._show_result()
        elif controller.counting:
            self._show("countdown", "Get ready")
        elif is_held and controller.mode.seats:
            self._show_pause()
        else:  # A paused replay stays uncovered, to be scrubbed.
            self._show(None, "Paused" if is_held else "Playing")

    def _show(self, name: str | None, announcement: str) -> None:
        screen = by_id(f"{name}-screen") if name else None
        if self._shown:
            self._shown.hidden = True
        self._shown = screen
        if screen:
            screen.hidden = False
            screen.classList.toggle("high", self._head_is_low())
        by_id("announcer").textContent = announcement
        self._focus()

    def _focus(self) -> None:
        """Put the focus where Space does the obvious thing."""
        is_busy = not self._controller.mode.seats and document.activeElement.closest("#transport")
        if not is_busy and not dialog_is_open():
            primary = self._shown and self._shown.querySelector(".primary:not([hidden])")
            (primary or by_id("board")).focus(preventScroll=True)

    def _offer_start(self) -> None:
        link = self._controller.mode.link
        rules = words.describe(link)
        hint = HINTS[link.rules.players][is_touch_screen()]
        if link.rules.goal and not is_touch_screen():
            hint = "Arrows or WASD steer. R restarts"
        _fill(start_rules=rules, start_hint=hint, start_streak=self._streak())
        by_id("continue").hidden = not self._lobby.unfinished()
        by_id("daily").hidden, by_id("past-days").hidden = bool(link.daily), not link.daily
        self._show("start", f"Ready. {rules}")

    def _offer_replay(self) -> None:
        mode = self._controller.mode
        replay = replay_of(mode)
        assert replay
        rules, game = replay.run.rules, replay.end.game
        result = words.summary(rules, game)
        described = words.describe(mode.link._replace(rules=rules, seed=None))
        _fill(
            replay_result=result, replay_rules=described, replay_cause=words.ending(rules, game)[1]
        )
        by_id("race").hidden = isinstance(mode, Watch)
        by_id("watch").classList.toggle("primary", isinstance(mode, Watch))
        self._show("replay", f"A replay: {result}")

    def _show_pause(self) -> None:
        link = self._controller.mode.link
        _fill(pause_rules=words.describe(link))
        by_id("restart").hidden = not link.rules.goal
        self._show("pause", "Paused")

    def _show_result(self) -> None:
        mode, game, keeper = self._controller.mode, self._controller.play.game, self._keeper
        rules, is_watched = mode.link.rules, isinstance(mode, Watch)
        title, cause = words.ending(rules, game)
        if not mode.seats and title.startswith("You"):
            title = "Won!"
        best = ""
        if keeper.is_new_best:
            # Poison can take back points that set a best.
            lost_since = not rules.goal and keeper.best != game.snakes[0].score
            best = f"New best: {keeper.best}" if lost_since else "New best!"
        _fill(
            result_title=title,
            result_best=best,
            result_cause=" · ".join(filter(None, (cause, self._streak()))),
            result_counted="Rounds" if isinstance(game, Match) else "Score",
            result_score=words.score(game),
            result_length="–".join(str(len(snake.body)) for snake in game.snakes),
            result_time=words.clock(game.elapsed_ms, exact=bool(rules.goal)),
        )
        by_id("again").hidden = by_id("watch-run").hidden = is_watched
        by_id("watch-again").hidden = not is_watched
        by_id("race-run").hidden = not is_watched or rules.snakes > 1
        self._show("result", f"{title}. {cause}. {words.summary(rules, game)}. {best}")

    def _end_round(self, event: RoundEnded) -> None:
        rules, game = self._controller.mode.link.rules, self._controller.play.game
        title = words.victory(rules, event.winner) + ("" if event.winner is None else " the round")
        _fill(round_title=title, round_cause=words.crashes(rules, game))
        self._show("round", f"{title}. {words.score(game)}")

    def _count(self, event: Counted) -> None:
        by_id("beat").textContent = event.beat

    def _streak(self) -> str:
        if not self._controller.mode.link.daily:
            return ""
        days = streak(set(self._keeper.store.read(DAYS) or ()), self._keeper.today())
        return f"Streak: {words.count(days, 'day')}"

    def _head_is_low(self) -> bool:
        """A card keeps to the other half of the board, so that the head stays in view."""
        game = self._controller.play.game
        snake = next((snake for snake in game.snakes if snake.crash), game.snakes[0])
        return snake.head[1] >= game.size // 2


def _fill(**texts: str) -> None:
    for name, text in texts.items():
        by_id(name.replace("_", "-")).textContent = text
