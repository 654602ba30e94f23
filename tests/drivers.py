"""Players and a whole game without a browser, for tests to drive."""

from random import Random

from engine import DIRECTIONS
from game.bus import Bus, Notice
from game.controller import Controller, State
from game.lobby import Lobby
from game.run import Play
from game.saves.keeper import Keeper
from game.saves.store import Store

NOON = 1_798_718_400_000  # 2026-12-31, 12:00 UTC


class Greedy:
    """Heads for the nearest apple, looks one cell ahead, and sometimes turns for no reason."""

    def __init__(self, seed=0, whim=0.0):
        self.random = Random(seed)
        self.whim = whim

    def turn(self, game, snake):
        if self.random.random() < self.whim:
            return self.random.choice(DIRECTIONS)
        apples = [cell for cell, food in game.foods.items() if food.points > 0]

        def cost(way):
            x, y = game.neighbour(snake.head, way)
            distance = min((abs(x - ax) + abs(y - ay) for ax, ay in apples), default=0)
            is_blocked = not game.is_open((x, y)) and (x, y) != snake.body[-1]
            return is_blocked, distance, way != snake.heading

        return min((way for way in DIRECTIONS if way != snake.backward), key=cost)


def played(rules, seed, steps=100_000, *, whim=0.0, bot=None):
    play = Play(rules, seed)
    play.bots = {index: bot or Greedy(seed + index, whim) for index in range(rules.snakes)}
    while not play.finished and play.game.steps < steps:
        play.step()
    return play


def reachable(game):
    """The floor that the first snake's head is joined to, whatever snakes lie on it."""
    reached, frontier = set(), [game.snakes[0].head]
    while frontier:
        if game.is_floor(cell := frontier.pop()) and cell not in reached:
            reached.add(cell)
            frontier += [game.neighbour(cell, way) for way in DIRECTIONS]
    return reached


class Visit:
    """One tab, wired as main.py wires it, on any mapping for storage."""

    def __init__(self, storage=None, address="", time=NOON):
        self.storage = {} if storage is None else storage
        self.time = time
        self.notices = []
        self.bus, self.ghost_bus = Bus(), Bus()
        self.bus.on(Notice, lambda notice: self.notices.append(notice.text))
        self.controller = Controller(self.bus, self.ghost_bus)
        self.store = Store(self.storage, self.bus)
        self.keeper = Keeper(self.controller, self.store, lambda: int(self.time))
        self.lobby = Lobby(self.keeper)
        query, mark, fragment = address.partition("#")
        self.lobby.arrive(query, mark + fragment)

    @property
    def game(self):
        return self.controller.play.game

    @property
    def state(self):
        return self.controller.state

    def wait(self, ms, frame_ms=20):
        for _ in range(int(ms / frame_ms + 1e-6)):
            self.time += frame_ms
            if self.controller.wants_frames:
                self.controller.frame(self.time)

    def step(self):
        target = self.game.steps + 1
        while self.game.steps < target and self.controller.moving:
            self.wait(20)

    def eat(self, apples):
        self.controller.proceed(self.time + 1000)
        target = self.game.apples_eaten + apples
        while self.game.apples_eaten < target:
            assert self.controller.moving
            assert self.game.steps < 20_000
            self.controller.steer(0, Greedy().turn(self.game, self.game.snakes[0]))
            self.step()
        return self

    def finish(self, apples):
        self.eat(apples)
        self.controller.end_run(self.time)
        assert self.state in (State.OVER, State.WON)
        return self
