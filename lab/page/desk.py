"""The editor, and the ways in which a bot gets into and out of it."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException, to_js

from lab.challenges import example
from lab.links import MOST_BYTES, BotError, bot_in_file, bot_in_link, fragment_of, too_large
from lab.page.scripts import Editor, confirm
from lab.shelf import Shelf
from ui.browser.dom import by_id, listen, make, spawn
from ui.browser.location import page_address
from ui.browser.page import DomEvent, window
from ui.text.translation import _


class Desk:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.editor = Editor.new(by_id("editor"))
        self.on_open: Callable[[], None] = lambda: None
        self._title = ""
        self._download = ""
        self.open(shelf.latest() or shelf.add(example("starter")))
        self._follow_address()
        listen(by_id("editor"), "edit", lambda _event: self._save())
        listen(by_id("bots"), "change", lambda event: self.open(event.target.value))
        listen(by_id("new"), "click", lambda _event: self.open(shelf.add(example("starter"))))
        listen(by_id("delete"), "click", lambda _event: self._delete())
        listen(by_id("copy-link"), "click", lambda _event: spawn(self._copy_link()))
        listen(by_id("download"), "click", lambda _event: self._offer_file())
        listen(by_id("upload"), "click", lambda _event: by_id("file").click())
        listen(by_id("file"), "change", lambda _event: spawn(self._read_file()))
        listen(by_id("friend"), "input", self._invite)
        listen(window, "hashchange", lambda _event: self._follow_address())

    def open(self, name: str) -> None:
        self.name = name
        self.editor.open(self.shelf.code(name))
        self._list()
        self._tell("")
        self.on_open()

    def catch_up(self) -> None:
        """Another tab may have edited or removed a bot."""
        if self.name not in self.shelf.names():
            self.shelf.hold(self.name, self.editor.read())
        elif self.shelf.code(self.name) != self.editor.read():
            self.editor.open(self.shelf.code(self.name))
        self._list()

    def _list(self) -> None:
        titles = {name: self.shelf.title(name) for name in self.shelf.names()}
        others = [name for name in titles if name != self.name] or [self.name]
        opponent = by_id("opponent").value
        for menu in (by_id("bots"), by_id("opponent")):
            menu.replaceChildren(*(make("option", titles[name], value=name) for name in titles))
        by_id("bots").value = self.name
        by_id("opponent").value = opponent if opponent in others else others[-1]
        self._title = titles[self.name]

    def _tell(self, news: str) -> None:
        by_id("news").textContent = news
        by_id("link").hidden = True

    def _save(self) -> None:
        is_saved = self.shelf.save(self.name, self.editor.read())
        self._tell("" if is_saved else _("This browser cannot save your bot. Download it."))
        if self.shelf.title(self.name) != self._title:
            self._list()
        if window.location.hash:  # A reload should bring back the edit, and not the link.
            with suppress(JsException):
                window.history.replaceState("", "", page_address() + window.location.search)

    def _delete(self) -> None:
        if confirm(_("Delete “{title}” for good?").format(title=self._title)):
            self.shelf.remove(self.name)
            self.open(self.shelf.latest() or self.shelf.add(example("starter")))

    def _follow_address(self) -> None:
        if "bot" not in window.location.hash:
            return
        try:
            self.open(self.shelf.welcome(bot_in_link(window.location.hash).code))
            self._tell(_("This bot came from a link. Nothing runs until you press Run."))
        except BotError as error:
            self._tell(str(error))

    def _invite(self, event: DomEvent) -> None:
        """At once: news that came as the field lost focus would move Run from under a press."""
        if not event.target.value.strip():
            self._tell("")
            return
        try:
            name = self.shelf.welcome(bot_in_link(event.target.value).code)
        except BotError as error:
            self._tell(str(error))
        else:
            self._list()
            self._tell("")
            by_id("opponent").value, event.target.value = name, ""

    async def _copy_link(self) -> None:
        try:
            link = page_address() + fragment_of(self.editor.read())
        except BotError as error:
            self._tell(str(error))
            return
        try:
            await window.navigator.clipboard.writeText(link)
            self._tell(_("Link copied. Paste it to a friend."))
        except (JsException, AttributeError):  # Plain http has no clipboard.
            self._tell("")
            by_id("link").hidden, by_id("link").value = False, link
            by_id("link").select()

    def _offer_file(self) -> None:
        window.URL.revokeObjectURL(self._download)
        blob = window.Blob.new(to_js([self.editor.read()]), type="text/x-python")
        self._download = window.URL.createObjectURL(blob)
        make("a", href=self._download, download="mybot.py").click()

    async def _read_file(self) -> None:
        picker = by_id("file")
        if not picker.files.length:
            return
        file = picker.files.item(0)
        try:
            if file.size > MOST_BYTES:
                raise too_large()
            self.open(self.shelf.add(bot_in_file("", (await file.arrayBuffer()).to_bytes()).code))
            self._save()
        except BotError as error:
            self._tell(str(error))
        except JsException:
            self._tell(_("This file could not be read."))
        picker.value = ""
