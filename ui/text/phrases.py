"""Translates the game's phrases and notices into the player's language."""

from collections.abc import Iterable
from datetime import date

from game.notices import Notice
from game.phrases import BoardDetails, BoardName, Lines, Phrase, Plural, SpeedName
from ui.text import formats, words
from ui.text.translation import _, ngettext

TWIST_PLACEHOLDERS = ("twist", "first", "second")  # These placeholders of a notice name a twist.


def say(thing: object) -> str:
    """Return a phrase, notice, date, number or list as text in the player's language."""
    match thing:
        case Plural():
            return _fill(ngettext(thing.message, thing.plural, thing.count), thing.values)
        case Phrase():
            return _fill(_(thing.message), thing.values)
        case Notice():
            values = {name: _notice_value(name, value) for name, value in thing.values.items()}
            return _fill(_(thing.topic.value), values)
        case BoardName():
            return words.describe(*thing)
        case BoardDetails():
            return _(", ").join(words.details_of(thing.rules))
        case Lines():
            return "\n".join(map(say_all, thing.lines))
        case SpeedName():
            return _(words.SPEEDS[thing.speed][1])
        case date():
            return formats.day(thing)
        case float():
            return formats.decimal(thing, 2)
        case list():
            return formats.joined(list(map(say, thing)))
    return str(thing)


def say_all(sentences: Iterable[object]) -> str:
    """Translate the sentences that are not empty, and join them with spaces."""
    return " ".join(say(sentence) for sentence in sentences if sentence)


def _fill(message: str, values: dict[str, object]) -> str:
    translated = {
        name: each if isinstance(each, int) else say(each) for name, each in values.items()
    }
    return message.format(**translated).strip()


def _notice_value(name: str, value: object) -> object:
    """Translate the value for a notice's placeholder `name` if it is a twist or a "reason".

    Any other value is returned unchanged.
    """
    if name in TWIST_PLACEHOLDERS:
        return words.twist_name(str(value))
    return _(value) if name == "reason" and isinstance(value, str) else value
