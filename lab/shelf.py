"""The player's bots. One that arrives from elsewhere is stored only once it is edited."""

from collections.abc import Callable
from random import getrandbits

from game.saves.kinds import BOT, Document
from game.saves.store import Store
from ui.text.translation import _

LONGEST_TITLE = 40


class Shelf:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self._store = store
        self._now = now
        self._unsaved: dict[str, str] = {}
        self._guests: set[str] = set()

    def names(self) -> list[str]:
        """A name starts with the time, so the oldest come first."""
        return sorted({*self._store.names(BOT), *self._unsaved})

    def latest(self) -> str | None:
        stored = sorted(self._store.names(BOT))
        return max(stored, key=lambda name: self._store.read(BOT, name)["at"], default=None)

    def code(self, name: str) -> str:
        if name in self._store.names(BOT):
            return self._store.read(BOT, name)["text"]
        return self._unsaved.get(name, "")

    def title(self, name: str) -> str:
        """The comment on its first line, or else its number."""
        first = self.code(name).partition("\n")[0]
        title = first.strip("# ")[:LONGEST_TITLE] if first.startswith("#") else ""
        title = title or _("Bot {number}").format(number=self.names().index(name) + 1)
        return _("{title} (shared)").format(title=title) if name in self._guests else title

    def add(self, code: str) -> str:
        name = f"{self._now():012x}{len(self.names()):03x}{getrandbits(24):06x}"
        self.hold(name, code)
        return name

    def hold(self, name: str, code: str) -> None:
        """For this visit, or until storage has a bot of this name."""
        self._unsaved[name] = code

    def welcome(self, code: str) -> str:
        """A bot from a link, unless the shelf has that very code."""
        name = next((each for each in self.names() if self.code(each) == code), None)
        if not name:
            self._guests.add(name := self.add(code))
        return name

    def save(self, name: str, code: str) -> bool:
        """Tells whether storage took it."""
        self._unsaved.pop(name, None)
        self._guests.discard(name)
        return self._store.write(BOT, name, Document(at=self._now(), text=code))

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        self._store.remove(BOT, name)
