"""Connects the code editor to the bot library, the menus and the page's address."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from lab.library import BotLibrary, is_shared_bot, is_unedited_copy, name_of
from lab.links import BotError, tidy_name, titled_bot_in_link
from lab.page.scripts import confirm, create_editor
from lab.page.tags import name_tag
from lab.page.tasks import ChallengeList
from ui.browser.dom import by_id, listen, make
from ui.browser.language import language_query
from ui.browser.location import page_address
from ui.browser.page import window
from ui.text.translation import _

LINK_PREFIXES = "#bot", "#starter"


class BotEditor:
    """Tracks which bot is open, saves its edits, and manages the bot and opponent menus."""

    def __init__(self, library: BotLibrary, tasks: ChallengeList) -> None:
        self.library, self.code_area = library, create_editor(by_id("editor"))
        self.on_open: Callable[[], None] = lambda: None
        self.key = ""
        self._tasks, self._challenge = tasks, tasks.lesson.challenge
        self._link = ""  # The link stays in the address until its bot is edited or closed.
        self._restore_session()
        listen(by_id("editor"), "edit", lambda _event: self._save_edit())
        listen(by_id("name"), "input", lambda event: self._rename(tidy_name(event.target.value)))
        listen(by_id("task"), "change", lambda _event: self._change_task())
        listen(by_id("bots"), "change", lambda event: self.open(event.target.value))
        listen(by_id("opponent"), "change", lambda event: self.set_opponent(event.target.value))
        listen(by_id("new"), "click", lambda _event: self.open(library.new(self._challenge)))
        listen(by_id("delete"), "click", lambda _event: self._delete())
        listen(by_id("restore"), "click", lambda _event: self._restore_original())
        listen(by_id("undo"), "click", lambda _event: self.code_area.undo())
        listen(window, "hashchange", lambda _event: self._open_link(window.location.hash))

    @property
    def opponent(self) -> str:
        return by_id("opponent").value

    def names(self) -> list[str]:
        """Return the open bot's name and, in a duel, a distinct name for its opponent."""
        if not self._tasks.is_duel:
            return [name_of(self.program)]
        first, second = name_of(self.program), name_of(self.library[self.opponent])
        if first == second:
            titles = self.library.titles()
            first, second = titles[self.key], titles[self.opponent]
        return [first, f"{second} (2)" if first == second else second]

    def open(self, key: str, link: str = "") -> None:
        """Show the bot with this key, update the menus and address, and call `on_open`.

        `link` is the URL fragment that the bot came from, if any, which stays in the address.
        """
        self.key, self.program, self._link = key, self.library.open(key), link
        self.code_area.open(key, self.program["text"])
        by_id("name").value = self.program["name"]
        self._update_menus()
        self._warn_if_unsaved(self.library.is_all_saved)
        self._update_history()
        self.on_open()

    def set_opponent(self, key: str) -> None:
        """Select and store the duel opponent, update the tab's history, and call `on_open`."""
        self._warn_if_unsaved(self.library.ensure_saved(key))
        self._update_menus(key)
        self._update_history()
        self.on_open()

    def save(self, **changes: str | int) -> None:
        """Store the open bot with these changes, and update the menus and the address to match."""
        is_stored, name = bool(self.program["at"]), name_of(self.program)
        is_saved = self.library.save(self.key, **changes)
        self.program = self.library.open(self.key)
        if not is_stored or name != name_of(self.program) or "challenge" in changes:
            self._update_menus()
        self._warn_if_unsaved(is_saved)
        if self._link and is_saved:
            self._link = ""
            self._update_history()

    def ensure_saved(self) -> None:
        if not self.program["at"]:
            self.save()

    def reload_from_storage(self) -> None:
        """Reload the open bot and the menus, because another tab may have changed them."""
        if self.key not in self.library:
            self.library.keep_in_memory(self.key, self.program)
        self.library.assign_numbers()
        self.program = self.library[self.key]
        if self.program["text"] != self.code_area.read():
            self.code_area.open(self.key, self.program["text"])
        if self.program["name"] != tidy_name(by_id("name").value):
            by_id("name").value = self.program["name"]
        self._update_menus()

    def show_message(self, message: str, *, offers_original: bool = False) -> None:
        """Show a status message and hide the link field. Show Restore if received code was edited.

        With `offers_original`, that button shows even while its section is collapsed.
        """
        by_id("news").textContent = message
        by_id("link").hidden = True
        by_id("restore").hidden = not self.program["original"] or is_unedited_copy(self.program)
        by_id("restore").classList.toggle("offered", offers_original)

    def _warn_if_unsaved(self, is_saved: bool) -> None:
        """Show a warning that the bot could not be saved, or clear the message if `is_saved`."""
        self.show_message("" if is_saved else _("This browser cannot save your bot. Download it."))

    def _update_menus(self, opponent: str = "") -> None:
        titles = self.library.titles()
        others = [key for key in titles if key != self.key] or [self.key]
        if opponent not in titles:
            opponent = self.opponent if self.opponent in others else self.library.latest(others)
        for menu in (by_id("bots"), by_id("opponent")):
            menu.replaceChildren(*(make("option", titles[key], value=key) for key in titles))
        by_id("bots").value = self.key
        by_id("opponent").value = opponent
        by_id("name").setAttribute("placeholder", name_of(self.program))
        by_id("open-bot").replaceChildren(name_tag(0, name_of(self.program)))

    def _rename(self, name: str) -> None:
        """Rename and save the open bot and its copies for other challenges."""
        self.library.rename_related_drafts(self.key, name)
        self.save(name=name)

    def _save_edit(self) -> None:
        """Save the editor's code. A received bot becomes this challenge's bot if none is stored."""
        challenge = self._challenge
        if (
            challenge
            and is_shared_bot(self.program)
            and not self.library[self.library.own_bot(challenge)]["at"]
        ):
            self.save(text=self.code_area.read(), challenge=challenge)
        else:
            self.save(text=self.code_area.read())

    def _change_task(self) -> None:
        """Open the player's bot for the chosen challenge, unless someone else's bot is open."""
        before, self._challenge = self._challenge, self._tasks.lesson.challenge
        if is_shared_bot(self.program) or before == self._challenge:
            self.open(self.key, self._link)
        else:
            self.open(self.library.draft(self._challenge, self.key))

    def _delete(self) -> None:
        if confirm(_("Delete “{title}” for good?").format(title=self.library.titles()[self.key])):
            self.library.remove(self.key)
            self.open(self.library.draft(self._challenge))

    def _restore_original(self) -> None:
        if confirm(_("Replace your code with the code that you were given?")):
            self.code_area.replace(self.program["original"])

    # The address holds the lesson. The tab's history holds everything else that a reload restores.

    def _update_history(self) -> None:
        """Write the lesson to the address, and the bot, opponent and task to `history.state`."""
        fragment = window.location.hash
        fragment = self._link if self._link or fragment.startswith(LINK_PREFIXES) else fragment
        address = page_address() + self._tasks.lesson.query(language_query()) + fragment
        with suppress(JsException):
            state = f"{self.key} {self.opponent} {by_id('task').value}"
            window.history.replaceState(state, "", address)

    def _restore_session(self) -> None:
        """Reopen the bot, opponent and task from before a reload, then any bot in the address."""
        link, challenge = window.location.hash, self._challenge
        key, opponent, task = [*str(window.history.state).split(" "), "", ""][:3]
        if task == "duel" and not challenge:
            self._tasks.choose(task)
        self.open(key if key in self.library else self.library.draft(challenge))
        self._open_link(link)
        self._update_menus(opponent if opponent != key else "")
        self._update_history()
        if faults := self._tasks.link_faults:
            by_id("news").prepend(make("span", f"{faults} "))

    def _open_link(self, link: str) -> None:
        """Open the bot in a "#bot" or "#starter" fragment, or the player's edited copy of it.

        A message says which was opened. A challenge's starter code is also saved.
        """
        if not link.startswith(LINK_PREFIXES):
            return
        is_starter, challenge = link.startswith("#starter"), self._challenge
        try:
            bot = titled_bot_in_link(link, "starter" if is_starter else "bot")
        except BotError as error:
            self.show_message(str(error))
            return
        if is_starter and challenge:
            self.open(self.library.start_lesson(challenge, bot.code), link)
        else:
            self.open(self.library.find_or_add(bot), link)
        if self.program["original"] and not is_unedited_copy(self.program):
            self.show_message(_("Here is your work so far."), offers_original=True)
        else:
            self.show_message(_("This bot came from a link. Nothing runs until you press Run."))
