"""Prints each Journey level's title and picture, which would take a phone too long to work out."""

from game.journey import NUMBERS, journey_level
from game.levels.picture import read_level
from ui.board.thumbnail import thumbnail

levels = {
    number: (course.title, thumbnail(read_level(course.picture), f"journey-{number}"))
    for number in NUMBERS
    if (course := journey_level(number).rules.course)
}
print(ascii(levels))
