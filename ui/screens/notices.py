"""Shows messages that stay in view, without stopping play, until they are dismissed or expire."""

from game.notices import Notice, Topic
from game.session.session import Session
from ui.browser.dom import by_id, clone, find, listen
from ui.browser.page import DomEvent, Element
from ui.text.phrases import say

MAX_NOTICES = 3
BRIEF_TOPICS = Topic.SOUND_ON, Topic.SOUND_OFF, Topic.LINK_COPIED


class Notices:
    def __init__(self, session: Session) -> None:
        self._list = by_id("notices")
        session.bus.on(Notice, self._show)
        listen(self._list, "click animationend", self._dismiss)

    def _show(self, notice: Notice) -> None:
        """Show a notice, briefly if it is a confirmation, and with Export if saving failed."""
        element = self._add(say(notice))
        element.classList.toggle("brief", notice.topic in BRIEF_TOPICS)
        find(element, "[data-action=export]").hidden = notice.topic is not Topic.CANNOT_SAVE

    def _add(self, text: str) -> Element:
        """Show a notice and return its element. Drop a duplicate, or the oldest if too many."""
        for shown in list(self._list.children):
            if shown.firstElementChild.textContent == text:
                shown.remove()
        if self._list.childElementCount == MAX_NOTICES:
            self._list.firstElementChild.remove()
        element = clone("notice")
        element.firstElementChild.textContent = text
        self._list.append(element)
        return element

    def _dismiss(self, event: DomEvent) -> None:
        if notice := event.target.closest(".notice"):
            notice.remove()
