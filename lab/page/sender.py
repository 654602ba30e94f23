"""Stores the pupil's name, which is included in each link and file that they send."""

from collections.abc import Callable

from game.saves.kinds import NICKNAME, DatedText
from game.saves.store import Store
from lab.links import tidy_name
from ui.browser.dom import by_id, listen
from ui.browser.page import DomEvent

# This name is stored separately from the league nickname, which a teacher would not recognise.
ENTRY = "lab"


class Sender:
    """Manages the pupil's name field, and the dialog that asks for the name the first time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pending_send: Callable[[str], None] = lambda _name: None
        listen(by_id("sender"), "input", lambda event: self._save_name(event.target.value))
        listen(by_id("name-form"), "submit", self._submit_name)
        listen(by_id("cancel-name"), "click", lambda _event: by_id("name-dialog").close())
        self.show()

    @property
    def name(self) -> str:
        """The pupil's stored name, or ""."""
        return tidy_name(self._store.read(NICKNAME, ENTRY)["text"])

    def show(self) -> None:
        by_id("sender").value = self.name

    def with_name(self, send: Callable[[str], None]) -> None:
        """Call `send` with the pupil's name, first asking for it in a dialog if none is stored."""
        if self.name:
            send(self.name)
        else:
            self._pending_send, by_id("first-name").value = send, ""
            by_id("name-dialog").showModal()

    def _submit_name(self, event: DomEvent) -> None:
        field = by_id("first-name")
        field.value = tidy_name(field.value)
        if not field.reportValidity():
            event.preventDefault()
            return
        self._save_name(field.value)
        self.show()
        self._pending_send(self.name)

    def _save_name(self, name: str) -> None:
        entry = DatedText(at=self._store.calendar.now(), text=tidy_name(name))
        self._store.write(NICKNAME, ENTRY, entry)
