"""A class's bots, as they are stored."""

import re
from collections.abc import Iterable
from itertools import count
from zlib import crc32

from game.saves.kinds import PUPIL, Pupil
from game.saves.store import Store
from lab.links import Bot, BotError, tidy_name
from ui.text.translation import _

MOST_BOTS = 40


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store

    def bots(self) -> dict[str, Bot]:
        """By key, in the order of their names. An import may bring two of one name."""
        pupils = {key: self._store.read(PUPIL, key) for key in list(self._store.names(PUPIL))}
        stored = {key: Bot(tidy_name(each["name"]), each["text"]) for key, each in pupils.items()}
        bots: dict[str, Bot] = {}
        for key, bot in sorted(stored.items(), key=lambda item: (in_order(item[1]), item[0])):
            if bot.code:
                bots[key] = bot._replace(name=_unused(bot.name, bots.values()))
        return bots

    def add(self, bots: Iterable[Bot]) -> int:
        """Tells how many were new. If they do not all fit, none is added."""
        known = self.bots()
        fresh = {key: bot for bot in bots if (key := _key_of(bot)) not in known}
        check_count(len(known) + len(fresh))
        for key, bot in fresh.items():
            known[key] = self._write(key, bot._replace(name=_unused(bot.name, known.values())))
        return len(fresh)

    def rename(self, key: str, name: str) -> None:
        others = self.bots()
        if (bot := others.pop(key, None)) and tidy_name(name):
            self._write(key, bot._replace(name=_unused(tidy_name(name), others.values())))

    def remove(self, key: str) -> None:
        self._store.remove(PUPIL, key)

    def _write(self, key: str, bot: Bot) -> Bot:
        pupil = Pupil(at=self._store.calendar.now(), name=bot.name, text=bot.code)
        self._store.write(PUPIL, key, pupil)
        return bot


def in_order(bot: Bot) -> tuple[str, str]:
    """Bot 2 comes before Bot 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(4), bot.name.casefold()), bot.code


def check_count(bots: int) -> None:
    if bots > MOST_BOTS:
        raise BotError(_("A class can have at most {limit} bots.").format(limit=MOST_BOTS))


def _key_of(bot: Bot) -> str:
    """So a chat that is pasted twice, or a backup of it, adds nobody twice."""
    return "".join(f"{crc32(part.encode(errors='replace')):08x}" for part in bot)


def _unused(name: str, others: Iterable[Bot]) -> str:
    taken = {bot.name for bot in others}
    if name:
        names = (f"{name[:35]} ({number})" if number > 1 else name for number in count(1))
    else:
        names = (_("Bot {number}").format(number=number) for number in count(1))
    return next(each for each in names if each not in taken)
