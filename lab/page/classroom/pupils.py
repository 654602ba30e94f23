"""The roster, and the ways in which bots get on to it."""

from game.saves.store import Store
from lab.classroom.inbox import bots_in, fault_of
from lab.classroom.roster import MOST_BOTS, Roster, check_count
from lab.links import LONGEST_NAME, Bot, BotError, fragment_of, tidy_name
from lab.page.files import picked_bot
from lab.page.scripts import confirm
from ui.browser.dom import by_id, listen, make, spawn
from ui.browser.page import DomEvent, Element, window
from ui.text.translation import _, ngettext


class Pupils:
    def __init__(self, store: Store, roster: Roster) -> None:
        self._store, self._roster = store, roster
        limit = _("A class can have at most {limit} bots.")
        by_id("class-limit").textContent = limit.format(limit=MOST_BOTS)
        listen(by_id("add-links"), "click", lambda _: self._add_links())
        listen(by_id("add-files"), "click", lambda _: by_id("class-files").click())
        listen(by_id("class-files"), "change", lambda event: spawn(self._add_files(event.target)))
        listen(by_id("pupils"), "change", self._rename)
        listen(by_id("pupils"), "click", self._remove)
        listen(by_id("clear-roster"), "click", lambda _: self._clear())
        listen(window, "storage pageshow", lambda _: self._draw())
        self._draw()

    def _add_links(self) -> None:
        try:
            bots, faults = bots_in(by_id("inbox").value)
            self._add(bots, faults)
            if not faults and all(bot.name for bot in bots):  # Or it tells whose is whose.
                by_id("inbox").value = ""
        except BotError as error:
            _tell("", [str(error)])

    async def _add_files(self, picker: Element) -> None:
        bots, faults = [], []
        try:
            check_count(picker.files.length)
            for index in range(picker.files.length):
                try:
                    bots.append(await picked_bot(picker, index))
                except BotError as error:
                    faults.append(fault_of(tidy_name(picker.files.item(index).name), error))
            self._add(bots, faults)
        except BotError as error:
            _tell("", [str(error)])
        picker.value = ""

    def _add(self, bots: list[Bot], faults: list[str]) -> None:
        count = self._roster.add(bots)
        if not self._store.is_all_saved:
            faults.append(_("This browser cannot save the class. Keep the links or files."))
        news = ngettext("{count} new bot.", "{count} new bots.", count).format(count=count)
        if repeats := len(bots) - count:
            news += " " + _("Repeats left out: {count}.").format(count=repeats)
        _tell(news, faults)
        by_id("roster").open = True
        self._draw()

    def _rename(self, event: DomEvent) -> None:
        """The rows stay where they are, as a press on one may be what has ended the typing."""
        key = event.target.getAttribute("name") or ""
        self._roster.rename(key, event.target.value)
        if bot := self._roster.bots().get(key):
            event.target.value = bot.name

    def _remove(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            bot = self._roster.bots().get(button.value)
            if bot and confirm(_("Delete “{title}” for good?").format(title=bot.name)):
                self._roster.remove(button.value)
                self._draw()

    def _clear(self) -> None:
        if confirm(_("Remove every bot from the class?")):
            for key in self._roster.bots():
                self._roster.remove(key)
            _tell("", [])
            self._draw()

    def _draw(self) -> None:
        bots = self._roster.bots()
        count = ngettext("{count} bot", "{count} bots", len(bots)).format(count=len(bots))
        by_id("roster").hidden, by_id("roster-count").textContent = not bots, count
        by_id("pupils").replaceChildren(*(_row(key, bot) for key, bot in bots.items()))


def _row(key: str, bot: Bot) -> Element:
    name = make("input", value=bot.name)
    for attribute, value in (("name", key), ("maxlength", str(LONGEST_NAME)), ("dir", "auto")):
        name.setAttribute(attribute, value)
    name.setAttribute("aria-label", _("Name"))
    remove = make("button", "✕", type="button", value=key)
    remove.setAttribute("aria-label", f"{_('Delete')} {bot.name}")
    return make("li", name, make("a", _("Code"), href=fragment_of(bot.code, bot.name)), remove)


def _tell(news: str, faults: list[str]) -> None:
    lines = (make("p", fault, className="bad") for fault in faults)
    by_id("class-news").replaceChildren(make("p", news), *lines)
