"""Shows the class roster, and adds bots to it from pasted links, files, folders and zips."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import JsException

from game.saves.kinds import Pupil
from game.saves.store import Store
from lab.classroom import folders
from lab.classroom.inbox import bots_in, with_label
from lab.classroom.roster import MAX_BOTS, Roster
from lab.links import LONGEST_NAME, MAX_BYTES, BotError, encode_bot_fragment
from lab.page.classroom.markup import Markup, tag
from lab.page.scripts import confirm
from ui.browser.dom import by_id, find, listen, make, spawn
from ui.browser.page import DomEvent, Element, document, window
from ui.text.translation import _, ngettext


class RosterPanel:
    """The panel in which a teacher adds, renames and removes the class's bots."""

    def __init__(
        self, store: Store, roster: Roster, on_change: Sequence[Callable[[], None]]
    ) -> None:
        self._store, self._roster, self._on_change = store, roster, on_change
        limit = _("A class can have at most {limit} bots.")
        by_id("class-limit").textContent = limit.format(limit=MAX_BOTS)
        listen(by_id("add-links"), "click", lambda _: self._add_links())
        listen(by_id("add-files"), "click", lambda _: by_id("class-files").click())
        listen(by_id("add-folder"), "click", lambda _: by_id("class-folder").click())
        for picker in by_id("class-files"), by_id("class-folder"):
            listen(picker, "change", lambda event: spawn(self._add_files(event.target)))
        listen(by_id("pupils"), "change", self._rename)
        listen(by_id("pupils"), "click", self._remove)
        listen(by_id("clear-roster"), "click", lambda _: self._clear())
        listen(window, "storage pageshow", lambda _: self._draw())
        self._draw()

    def _add_links(self) -> None:
        try:
            submissions, faults = bots_in(by_id("inbox").value)
            self._add(submissions, faults)
            by_id("inbox").value = ""
        except BotError as error:
            _show_messages("", [str(error)])

    async def _add_files(self, picker: Element) -> None:
        try:
            bots, skipped = await _read_picked(picker)
            paths = defaultdict(list)
            for path, reason in skipped:
                paths[reason].append(path)
            faults = [with_label(", ".join(paths[reason]), reason) for reason in paths]
            self._add(bots, faults)
        except BotError as error:
            _show_messages("", [str(error)])
        picker.value = ""

    def _add(self, submissions: list[Pupil], faults: list[str]) -> None:
        count = self._roster.add(submissions)
        if not self._store.is_all_saved:
            faults.append(_("This browser cannot save the class. Keep the links or files."))
        summary = ngettext("{count} new bot.", "{count} new bots.", count).format(count=count)
        if repeats := len(submissions) - count:
            summary += " " + _("Repeats left out: {count}.").format(count=repeats)
        _show_messages(summary, faults)
        by_id("roster").open = True
        self._draw()

    def _rename(self, event: DomEvent) -> None:
        """Store the name typed in a roster row, and update the rows in place to keep any click."""
        self._roster.rename(event.target.getAttribute("name") or "", event.target.value)
        self._fill_rows()

    def _remove(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            bot = self._roster.entries().get(button.value)
            if bot and confirm(_("Delete “{title}” for good?").format(title=bot.name)):
                self._roster.remove(button.value)
                self._draw()

    def _clear(self) -> None:
        if confirm(_("Remove every bot from the class?")):
            for key in self._roster.entries():
                self._roster.remove(key)
            _show_messages("", [])
            self._draw()

    def _draw(self) -> None:
        entries = self._roster.entries()
        count = ngettext("{count} bot", "{count} bots", len(entries)).format(count=len(entries))
        by_id("roster").hidden, by_id("roster-count").textContent = not entries, count
        by_id("pupils").innerHTML = "".join(map(_row, entries))
        self._fill_rows()

    def _fill_rows(self) -> None:
        pupils = self._roster.pupils()
        for key, entry in self._roster.entries().items():
            if not (row := document.getElementById(f"pupil-{key}")):
                continue  # Another tab has only just added it.
            pupil = pupils[key]
            name = pupil["name"]
            find(row, "input").value = name
            find(row, "input").setAttribute("placeholder", entry.name)
            find(row, "a").href = encode_bot_fragment(entry.code, name)
            find(row, "button").setAttribute("aria-label", f"{_('Delete')} {entry.name}")
            same = [each for each in pupils.values() if each["name"].casefold() == name.casefold()]
            order = _order_in_chat(pupil, same) if name else ""
            find(row, "b").textContent = with_label(entry.source, order) if order else entry.source
            find(row, "small").textContent = pupil["context"] if not name or len(same) > 1 else ""
        for notify in self._on_change:
            notify()


def _row(key: str) -> Markup:
    name = tag("input", name=key, maxlength=LONGEST_NAME, dir="auto", aria_label=_("Name"))
    controls = name, tag("a", _("Code")), tag("button", "✕", type="button", value=key)
    return tag("li", *controls, tag("b", kind="source"), tag("small"), id=f"pupil-{key}")


def _order_in_chat(pupil: Pupil, namesakes: list[Pupil]) -> str:
    """Say whether a link is the last of those with its name in its chat, if there are others."""
    numbers = [each["number"] for each in namesakes if each["chat"] == pupil["chat"] != ""]
    if len(numbers) < 2:
        return ""
    return _("Sent later") if pupil["number"] == max(numbers) else _("Sent earlier")


async def _read_picked(picker: Element) -> tuple[list[Pupil], list[tuple[str, str]]]:
    folders.check_file_count(picker.files.length)
    files, unreadable = [], []
    for index in range(picker.files.length):
        file: Any = picker.files.item(index)
        path = file.webkitRelativePath.partition("/")[2] or file.name
        try:
            if file.webkitRelativePath or not path.lower().endswith(".zip"):
                start = file.slice(0, MAX_BYTES + 1 if folders.is_source(path) else 0)
                files.append((path, (await start.arrayBuffer()).to_bytes()))
            elif file.size > folders.LARGEST_ZIP_MB * 10**6:
                message = _("A zip can have at most {limit} MB. Unpack it, and add the folder.")
                raise BotError(message.format(limit=folders.LARGEST_ZIP_MB))
            else:
                files += folders.files_in_zip((await file.arrayBuffer()).to_bytes())
        except (BotError, JsException) as error:
            unreadable.append((path, str(error)))
    bots, skipped = folders.bots_in_files(files)
    return bots, unreadable + skipped


def _show_messages(summary: str, faults: list[str]) -> None:
    lines = (make("p", fault, className="bad") for fault in faults)
    by_id("class-news").replaceChildren(make("p", summary), *lines)
