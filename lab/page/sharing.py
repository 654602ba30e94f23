"""Shares bots and lessons as links and files, and opens those that the player receives."""

from lab.course.lessons import Lesson
from lab.library import given_name
from lab.links import (
    BotError,
    BotSource,
    encode_bot_fragment,
    file_name_of,
    file_of,
    title_of_file,
    titled_bot_in_link,
    with_sender,
)
from lab.page.editor import BotEditor
from lab.page.files import picked_bot
from lab.page.sender import Sender
from lab.page.tasks import ChallengeList
from ui.browser.clipboard import copy
from ui.browser.dom import by_id, listen, spawn
from ui.browser.download import Download
from ui.browser.location import page_address
from ui.browser.page import DomEvent
from ui.text.translation import _


class Sharing:
    """Handles the controls that copy links, download and upload bots, and add a friend's bot."""

    def __init__(self, editor: BotEditor, tasks: ChallengeList, sender: Sender) -> None:
        self._editor, self._tasks = editor, tasks
        self._download = Download()
        listen(by_id("copy-link"), "click", lambda _event: sender.with_name(self._share_bot))
        listen(by_id("copy-lesson"), "click", lambda _event: self._share_lesson())
        listen(by_id("download"), "click", lambda _event: sender.with_name(self._download_bot))
        listen(by_id("upload"), "click", lambda _event: by_id("file").click())
        listen(by_id("file"), "change", lambda _event: spawn(self._open_picked_file()))
        # On blur rather than input, a new message would move Run during a click.
        listen(by_id("friend"), "input", self._add_opponent_from_link)

    def _add_opponent_from_link(self, event: DomEvent) -> None:
        editor = self._editor
        if not event.target.value.strip():
            editor.show_message("")
            return
        try:
            editor.set_opponent(editor.library.add_received(titled_bot_in_link(event.target.value)))
            event.target.value = ""
        except BotError as error:
            editor.show_message(str(error))

    def _share_bot(self, name: str) -> None:
        """Copy a link to the open bot. The link keeps the current lesson's settings."""
        program = self._editor.program
        try:
            fragment = encode_bot_fragment(program["text"], name, title=given_name(program))
        except BotError as error:
            self._editor.show_message(str(error))
            return
        message = _("Link copied. Send it to a friend!")
        spawn(self._copy_link(self._tasks.lesson.query() + fragment, message))

    def _share_lesson(self) -> None:
        """Copy a lesson link, with the open code as its starter if the teacher chose that."""
        lesson = Lesson(self._tasks.lesson.challenge, not by_id("hides-solutions").checked)
        code = self._editor.program["text"] if by_id("has-starter").checked else ""
        try:
            fragment = encode_bot_fragment(code, key="starter") if code else ""
        except BotError as error:
            self._editor.show_message(str(error))
            return
        spawn(self._copy_link(lesson.query() + fragment, _("Link copied. Give it to your class.")))

    async def _copy_link(self, suffix: str, message: str) -> None:
        """Copy the page's address plus `suffix`, or show it selected if the clipboard fails."""
        link = page_address() + suffix
        if await copy(link):
            self._editor.show_message(message)
        else:
            self._editor.show_message("")
            by_id("link").hidden, by_id("link").value = False, link
            by_id("link").select()

    def _download_bot(self, name: str) -> None:
        program = self._editor.program
        file_name = file_name_of(with_sender(name, given_name(program)))
        self._download.offer(file_name, file_of(program["text"], name), "text/x-python")

    async def _open_picked_file(self) -> None:
        editor, picker = self._editor, by_id("file")
        if not picker.files.length:
            return
        try:
            file_name, (sender, code) = picker.files.item(0).name, await picked_bot(picker)
            editor.open(
                editor.library.add_received(
                    BotSource(with_sender(sender, title_of_file(file_name, code, sender)), code)
                )
            )
            editor.save()
        except BotError as error:
            editor.show_message(str(error))
        picker.value = ""
