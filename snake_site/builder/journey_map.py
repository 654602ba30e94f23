"""Prints each Journey level's title: reading every level would take a phone too long."""

from game.journey import NUMBERS, journey_level

courses = {number: journey_level(number).rules.course for number in NUMBERS}
print(ascii({number: course.title for number, course in courses.items() if course}))
