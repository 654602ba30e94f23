"""Stores the player's bots by key. A challenge's draft is stored like any other bot."""

from collections.abc import Callable
from itertools import count
from random import getrandbits
from typing import Any, cast

from game.saves.kinds import BOT, EMPTY_BOT, StoredBot
from game.saves.store import Store
from lab.course.challenges import example
from lab.links import BotSource, name_in, tidy_name
from ui.text.translation import _


def is_unedited_copy(program: StoredBot) -> bool:
    """Return whether the bot came from a link or file and only its blank space has changed."""
    return bool(program["original"]) and _significant_lines(
        program["original"]
    ) == _significant_lines(program["text"])


def _significant_lines(code: str) -> list[str]:
    """Return the non-blank lines, without trailing whitespace."""
    return [line.rstrip() for line in code.split("\n") if line.strip()]


def is_shared_bot(program: StoredBot) -> bool:
    """Return whether this is someone else's unedited bot, rather than a lesson's starter code."""
    return is_unedited_copy(program) and not program["challenge"]


def given_name(program: StoredBot) -> str:
    """Return the name that the player gave the bot, or else its first-line comment, or ""."""
    return tidy_name(program["name"]) or name_in(program["text"])


def name_of(program: StoredBot) -> str:
    """Return the bot's display name, which is "Bot N" if it has not been given one."""
    return given_name(program) or _("Bot {number}").format(number=str(program["number"]))


def _with_changes(program: StoredBot, **changes: Any) -> StoredBot:
    return cast(StoredBot, {**program, **changes})


class BotLibrary:
    """The player's bots: those in storage, and unsaved ones that last only for this visit."""

    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self._store = store
        self._now = now
        self._unsaved: dict[str, StoredBot] = {}
        # The key of a newly copied draft, which is discarded when the player leaves it
        # unsaved.
        self._provisional_key = ""
        self._last_opened: dict[int, str] = {}  # Maps a challenge number to a bot's key.
        self.assign_numbers()

    def __contains__(self, key: str) -> bool:
        return key in self._unsaved or key in self._store.names(BOT)

    def __getitem__(self, key: str) -> StoredBot:
        if key in self._store.names(BOT):
            return self._store.read(BOT, key)
        return self._unsaved.get(key, EMPTY_BOT)

    def programs(self) -> dict[str, StoredBot]:
        """Return every bot by key, oldest first (a key starts with its creation time)."""
        return {key: self[key] for key in sorted({*self._store.names(BOT), *self._unsaved})}

    def titles(self) -> dict[str, str]:
        """Return a unique menu label for each bot, by key."""
        titles: dict[str, str] = {}
        for key, program in self.programs().items():
            title = name_of(program)
            if number := program["challenge"]:
                title += " · " + _("Challenge {number}").format(number=number)
            elif is_shared_bot(program) and key not in self._store.names(BOT):
                title = _("{title} (shared)").format(title=title)
            titles[key] = f"{title} ({program['number']})" if title in titles.values() else title
        return titles

    def assign_numbers(self) -> None:
        """Renumber each stored bot whose "Bot N" number is missing or repeated in its challenge.

        Earlier releases stored no numbers, and an import or a second tab can duplicate one.
        """
        taken = set()
        for key in sorted(self._store.names(BOT)):
            program = self[key]
            number, challenge = program["number"], program["challenge"]
            if program["at"] and (not number or (number, challenge) in taken):
                number = self._unused_number()
                self._store.write(BOT, key, _with_changes(program, number=number))
            taken.add((number, challenge))

    # Finding the bot to work on.

    def open(self, key: str) -> StoredBot:
        """Return a bot. If it is the player's own, remember it as last opened for its challenge."""
        if not is_shared_bot(program := self[key]):
            self._last_opened[program["challenge"]] = key
        return program

    def draft(self, challenge: int, on_screen: str = "") -> str:
        """Return the key of the player's bot for a challenge (0 is free play).

        If there is none, add an unsaved copy of the `on_screen` bot or of earlier work. The copy
        that the previous call made is discarded if it is still unsaved.
        """
        source = self[on_screen] if on_screen else self._work_before(challenge)
        if is_unedited_copy(source) and not challenge:
            source = self._work_before(challenge)
        self._unsaved.pop(self._provisional_key, None)
        if key := self.own_bot(challenge):
            return key
        original = source["original"] if is_unedited_copy(source) else ""
        self._provisional_key = self._add(
            _with_changes(source, challenge=challenge, original=original, author="")
        )
        return self._provisional_key

    def own_bot(self, challenge: int) -> str:
        """Return the key of the player's last opened or last edited bot for a challenge, or ""."""
        last = self._last_opened.get(challenge)
        ranks = (
            (key == last, program["at"], key)
            for key, program in self.programs().items()
            if program["challenge"] == challenge and not is_shared_bot(program)
        )
        return max(ranks, default=(False, 0, ""))[-1]

    def latest(self, keys: list[str]) -> str:
        """Return the key of the most recently edited bot. On a tie, the later key wins."""
        return max(reversed(keys), key=lambda key: self[key]["at"])

    def new(self, challenge: int) -> str:
        self.save(key := self._add(_with_changes(self._new_starter_bot(), challenge=challenge)))
        return key

    def add_received(self, bot: BotSource) -> str:
        """Return the key of a bot from a link or file, adding it unsaved unless it exists."""
        for key, program in self.programs().items():
            if program["text"] == bot.code and bot.name in ("", name_of(program)):
                return key
        name = "" if bot.name == name_in(bot.code) else bot.name
        fields = {"text": bot.code, "name": name, "original": bot.code, "author": bot.name}
        return self._add(_with_changes(EMPTY_BOT, number=self._unused_number(), **fields))

    def find_or_add(self, bot: BotSource) -> str:
        """Return the key of the player's latest version of a linked bot, adding the bot if new."""
        derived = [
            (program["at"], key)
            for key, program in self.programs().items()
            # Earlier releases stored a link's title without its sender.
            if program["original"] == bot.code
            and program["author"] in (bot.name, bot.name.partition(": ")[2] or bot.name)
        ]
        return max(derived)[1] if derived else self.add_received(bot)

    def start_lesson(self, challenge: int, starter: str) -> str:
        """Save a teacher's starter code in the player's bot for a challenge, and return its key.

        If the player has edited that bot, its code stays, and Restore offers the starter.
        """
        key = self.draft(challenge)
        is_work = key in self._store.names(BOT) and not is_unedited_copy(self[key])
        self.save(key, text=self[key]["text"] if is_work else starter, original=starter)
        return key

    # Storing.

    def save(self, key: str, **changes: str | int) -> bool:
        """Store a bot with these changes and the current time. Return whether the write worked."""
        program = _with_changes(self[key], at=self._now(), **changes)
        self._unsaved.pop(key, None)
        return self._store.write(BOT, key, program)

    @property
    def is_all_saved(self) -> bool:
        return self._store.is_all_saved

    def rename_related_drafts(self, key: str, name: str) -> None:
        """Rename this bot's stored copies for other challenges, which share its number and name."""
        renamed = self[key]
        for other in set(self._store.names(BOT)) - {key}:
            if (self[other]["number"], self[other]["name"]) == (renamed["number"], renamed["name"]):
                self._store.write(BOT, other, _with_changes(self[other], name=name))

    def ensure_saved(self, key: str) -> bool:
        """Store the bot if it is not stored yet. Return False if that write fails."""
        return key in self._store.names(BOT) or self.save(key)

    def keep_in_memory(self, key: str, program: StoredBot) -> None:
        """Hold an unsaved bot for this visit, or until storage has a bot with the same key."""
        self._unsaved[key] = program

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._store.remove(BOT, key)

    def _add(self, program: StoredBot) -> str:
        """Add an unsaved bot under a new key, and return the key."""
        key = f"{self._now():012x}{len(self.programs()):03x}{getrandbits(24):06x}"
        self.keep_in_memory(key, _with_changes(program, at=0))
        return key

    def _unused_number(self) -> int:
        """Return the lowest N that no bot has for its default name, "Bot N"."""
        taken = {program["number"] for program in self.programs().values()}
        return next(number for number in count(1) if number not in taken)

    def _new_starter_bot(self) -> StoredBot:
        return _with_changes(EMPTY_BOT, text=example("starter"), number=self._unused_number())

    def _work_before(self, challenge: int) -> StoredBot:
        """Return the bot to copy when the player starts a challenge.

        It is their bot for the nearest earlier challenge, or their latest, or the starter bot.
        """
        ranks = (
            (each["challenge"] if each["challenge"] < challenge else 0, each["at"], key)
            for key, each in self.programs().items()
            if not is_unedited_copy(each)
        )
        best = max(ranks, default=None)
        return self[best[-1]] if best else self._new_starter_bot()
