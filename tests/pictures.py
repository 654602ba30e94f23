"""Boards as small pictures.

A snake's cells are arrows that each point to the next cell towards the head, which is `0`
or `1`. `#` is a wall, `@` an apple, `!` a toadstool and `.` an empty cell.
"""

from collections import deque

from engine import DOWN, LEFT, OPPOSITE, RIGHT, UP, Food, Snake
from game.rules import Rules

ARROWS = {UP: "^", RIGHT: ">", DOWN: "v", LEFT: "<"}


def rows_of(picture):
    return [row.replace(" ", "") for row in picture.replace("/", "\n").strip().splitlines()]


def game_from(picture, *twists, seed=0):
    """The picture is square. No new apples appear unless one is eaten."""
    rows = rows_of(picture)
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    game = Rules(twists=twists).new_game(seed)
    game.size = len(rows)
    game.snakes = [_snake(int(name), marks) for name in "01" if name in marks.values()]
    game.walls = {cell for cell, mark in marks.items() if mark == "#"}
    game.foods = {}
    for number, (cell, mark) in enumerate(marks.items()):
        if mark == "@":
            game.foods[cell] = Food(cell, points=game.apple_points, serving=1000 + number)
        elif mark == "!":
            game.foods[cell] = Food(cell, "toadstool", -3, -3)
    return game


def _snake(index, marks):
    body, trail = [next(cell for cell, mark in marks.items() if mark == str(index))], []
    while ways := [w for w, a in ARROWS.items() if marks.get(OPPOSITE[w].beside(body[-1])) == a]:
        body.append(OPPOSITE[ways[0]].beside(body[-1]))
        trail.append(ways[0])
    snake = Snake(index, body, trail[0])
    snake.trail = deque([*trail, trail[-1]])
    return snake


def picture_of(game):
    """Snakes and walls. Food is left out, because new food lands at random."""
    marks = dict.fromkeys(game.walls, "#")
    for snake in game.snakes:
        marks |= zip(list(snake.body)[1:], map(ARROWS.get, snake.trail), strict=False)
        marks[snake.head] = str(snake.index)
    return ["".join(marks.get((x, y), ".") for x in range(game.size)) for y in range(game.size)]


def play(game, moves):
    """An arrow queues a turn for snake 0, and a dot takes a step. Returns the events."""
    events = []
    for move in moves.replace(" ", ""):
        if move == ".":
            events += game.step()
        else:
            game.snakes[0].queue_turn(next(way for way in ARROWS if ARROWS[way] == move))
    return events
