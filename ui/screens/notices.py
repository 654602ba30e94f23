"""Messages that stay in view, without stopping play, until they are dismissed or old."""

from game.bus import Bus
from game.notices import Notice, Topic
from ui.browser.dom import by_id, clone, find, listen
from ui.browser.page import DomEvent
from ui.text.messages import sentence

MOST_AT_ONCE = 3
BRIEF = Topic.SOUND_ON, Topic.SOUND_OFF, Topic.LINK_COPIED


class Notices:
    def __init__(self, bus: Bus) -> None:
        self._list = by_id("notices")
        bus.on(Notice, self._show)
        listen(self._list, "click", self._dismiss)
        listen(self._list, "animationend", self._dismiss)

    def _show(self, notice: Notice) -> None:
        text = sentence(notice)
        for shown in list(self._list.children):
            if shown.firstElementChild.textContent == text:
                shown.remove()
        if self._list.childElementCount == MOST_AT_ONCE:
            self._list.firstElementChild.remove()
        element = clone("notice")
        element.firstElementChild.textContent = text
        element.classList.toggle("brief", notice.topic in BRIEF)
        # Making room for it would resize the board under a moving snake.
        element.classList.toggle("floating", by_id("board").dataset.state == "playing")
        find(element, "[data-action=export]").hidden = notice.topic is not Topic.CANNOT_SAVE
        self._list.append(element)

    def _dismiss(self, event: DomEvent) -> None:
        if notice := event.target.closest(".notice"):
            notice.remove()
