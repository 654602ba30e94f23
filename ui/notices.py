"""Messages that stay in view, without stopping play, until they are dismissed or old."""

from game.bus import Bus, Notice
from ui.dom import Js, by_id, clone, listen

MOST_AT_ONCE = 3


class Notices:
    def __init__(self, bus: Bus) -> None:
        self._list = by_id("notices")
        bus.on(Notice, self._show)
        listen(self._list, "click", self._dismiss)
        listen(self._list, "animationend", self._dismiss)

    def _show(self, notice: Notice) -> None:
        for shown in list(self._list.children):
            if shown.firstElementChild.textContent == notice.text:
                shown.remove()
        if self._list.childElementCount == MOST_AT_ONCE:
            self._list.firstElementChild.remove()
        element = clone("notice")
        element.firstElementChild.textContent = notice.text
        element.classList.toggle("brief", notice.is_brief)
        self._list.append(element)

    def _dismiss(self, event: Js) -> None:
        if notice := event.target.closest(".notice"):
            notice.remove()
