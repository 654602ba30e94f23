"""Helpers that play the game without a browser: a simple bot, a session and a limited storage."""

from datetime import UTC, datetime
from math import ceil
from random import Random

import pytest

from engine import DIRECTIONS
from game.journey import journey_level
from game.notices import Notice, RefusedError
from game.runs.run import Play
from game.saves.backup import export_all, import_all
from game.session.events import ActionPressed
from game.session.session import Session
from tools.pin_journey import pinned_runs
from ui.text import results
from ui.text.phrases import say_all

NOON = 1_798_718_400_000  # 2026-12-31, 12:00 UTC
DAY = 86_400_000


class Greedy:
    """A bot that heads for the nearest apple and looks one cell ahead.

    At each step it picks a random direction instead, with the probability `randomness`.
    """

    def __init__(self, seed=0, randomness=0.0):
        self.random = Random(seed)
        self.randomness = randomness

    def turn(self, game, snake):
        if self.random.random() < self.randomness:
            return self.random.choice(DIRECTIONS)
        apples = [cell for cell, food in game.foods.items() if food.points > 0]

        def cost(way):
            x, y = game.neighbour(snake.head, way)
            distance = min((abs(x - ax) + abs(y - ay) for ax, ay in apples), default=0)
            is_blocked = not game.is_open((x, y)) and (x, y) != snake.body[-1]
            return is_blocked, distance, way != snake.heading

        return min((way for way in DIRECTIONS if way != snake.backward), key=cost)


def played(rules, seed, steps=100_000, *, randomness=0.0, bot=None):
    """Return a `Play` in which bots have steered every snake to the end, or for `steps` steps."""
    play = Play(rules, seed)
    play.bots = {
        index: bot or Greedy(seed + index, randomness) for index in range(rules.player_count)
    }
    while not play.finished and play.game.steps < steps:
        play.step()
    return play


def reachable(game):
    """Return the floor cells that connect to the first snake's head, ignoring snakes."""
    reached, frontier = set(), [game.snakes[0].head]
    while frontier:
        if game.is_floor(cell := frontier.pop()) and cell not in reached:
            reached.add(cell)
            frontier += [game.neighbour(cell, way) for way in DIRECTIONS]
    return reached


class Visit(Session):
    """A `Session` that stands for one browser tab, with a fake clock and a mapping as storage."""

    def __init__(self, storage=None, address="", time=NOON, frame_clock=lambda: 0):
        self.storage = {} if storage is None else storage
        self.time = time
        self.notices = []
        super().__init__(self.storage, self, frame_clock)
        self.listen()
        self.launcher.arrive(address)

    def listen(self):
        """Subscribe to the events that tests inspect, before the address is opened."""
        self.bus.on(Notice, lambda notice: self.notices.append(notice.topic))

    def now(self):
        return int(self.time)

    def today(self):
        return datetime.fromtimestamp(self.time / 1000, UTC).date()

    def minutes_to_midnight(self):
        return ceil((DAY - self.time % DAY) / 60_000)

    @property
    def status(self):
        return self.recorder.status

    @property
    def best(self):
        return self.status.record.bests.points

    @property
    def notes(self):
        """The notes on the result screen, as text."""
        return say_all([*results.prize(self.status), *self.result_notes()])

    @property
    def goal(self):
        """The next goal that the result names, as text."""
        return say_all([self.next_goal().text])

    def games(self, name="seed=1"):
        """Return the number of games recorded under this name, and their total points."""
        return tuple(self.records.games(name).values())

    def export(self):
        """Pause the game and return a backup file as bytes."""
        self.controller.pause()
        return export_all(self.store).encode()

    def import_backup(self, file):
        """Pause the game and import a backup file. Return whether storage changed."""
        self.controller.pause()
        has_changed = import_all(self.store, file)
        self.launcher.on_import()
        return has_changed

    @property
    def mode(self):
        return self.controller.mode

    @property
    def style(self):
        return self.controller.style

    @property
    def address(self):
        return self.style.address(self.mode)

    @property
    def title(self):
        return self.style.title(self.mode, self.records)

    def act(self, action):
        """Press the key or button for an action, such as "undo"."""
        self.bus.emit(ActionPressed(action))

    @property
    def game(self):
        return self.controller.game

    @property
    def state(self):
        """The value that the page shows in `#board[data-state]`."""
        return self.controller.state.on_page

    def wait(self, ms, frame_ms=20):
        """Advance the clock by `ms`, and run the frames that the controller asks for."""
        for _ in range(int(ms / frame_ms + 1e-6)):
            self.time += frame_ms
            if self.controller.wants_frames:
                self.controller.frame(self.time)

    def step(self):
        """Advance the clock until the game has made one step or has stopped."""
        target = self.game.steps + 1
        while self.game.steps < target and self.controller.moving:
            self.wait(20)

    def wait_for_card(self):
        """Run frames until a stopped game's buttons are shown, without changing the date."""
        for frame in range(100):
            if self.controller.is_card_delayed:
                self.controller.frame(self.time + 20 * frame)
        return self

    def proceed(self, **options):
        """Press the main button, once it is shown."""
        self.wait_for_card().controller.proceed(**options)

    def eat(self, apples):
        """Start or resume the game, and steer snake 0 until it eats this many more apples."""
        self.proceed()
        target = self.game.apples_eaten + apples
        while self.game.apples_eaten < target:
            assert self.controller.moving
            assert self.game.steps < 20_000
            self.controller.steer(0, Greedy().turn(self.game, self.game.snakes[0]))
            self.step()
        return self

    def pause(self):
        self.controller.pause()
        return self

    def continued(self):
        """Open the paused run that Home offers under Continue, if there is one."""
        if paused := self.launcher.run_to_continue():
            self.launcher.resume(paused)
        return self

    def finish(self, apples):
        """Eat this many more apples, then end the run."""
        self.eat(apples)
        self.controller.end_run()
        assert self.controller.ended
        return self


class LimitedStorage(dict):
    """A storage that raises OSError when a write would exceed `quota` characters."""

    quota = 10**9

    def __setitem__(self, key, value):
        if (
            self.used - len(self.get(key, "")) + len(key) * (key not in self) + len(value)
            > self.quota
        ):
            raise OSError
        super().__setitem__(key, value)

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.items())


def refusal(act, *arguments):
    """Call `act`, which must raise `RefusedError`, and return the topic of the error's notice."""
    with pytest.raises(RefusedError) as caught:
        act(*arguments)
    return caught.value.notice.topic


def journey_run(number):
    """Return the pinned three-star run for the current edition of a Journey level."""
    runs = pinned_runs(number)
    return next(run for run in runs if (run.rules, run.seed) == journey_level(number)[:2])


def follow(visit, run, delay=0):
    """Play the first snake's turns from `run`, each `delay` steps late, until the game ends."""
    turns, turn = {}, None
    while turn := run.turn_after(turn):
        if turn.snake == 0:
            turns[turn.step + delay] = turn.heading
    visit.controller.start()
    while not visit.controller.ended:
        assert visit.controller.moving
        assert visit.game.steps < run.steps + delay
        if visit.game.steps + 1 in turns:
            visit.controller.steer(0, turns[visit.game.steps + 1])
        visit.step()
    return visit
