"""Finds the bots in a pasted chat or e-mail. It never guesses who sent one."""

import re
from itertools import pairwise
from zlib import crc32

from game.names import plain_name
from game.saves.kinds import NO_PUPIL, Pupil
from lab.links import MAX_BYTES, BotError, bot_in_link
from ui.text.translation import _

LONGEST_PASTE = 2_000_000
MAX_LINKS = 400  # The limit is generous because replies quote earlier links.
CONTEXT_LINES, CONTEXT_LENGTH = 5, 300
# Matches "#bot=" even if it is escaped or an e-mail has broken the line inside it.
MARKER = re.compile(
    r"(?:#|%(?:25)*23)~b~o~t~(?:=3D|=|%(?:25)*3D)".replace("~", r"(?:\n[> ]*)?"), re.I
)
# Matches the text between two markers when an e-mail repeats a link, as in "link <link>".
REPEATED_LINK = re.compile(r"\S*(?: [<(]\S*)?")
LINK_PARTS = re.compile(r"(?a)(?:https?://|(?<!\S)[\w./-]*lab/)\S*\Z|[0-9A-Za-z]{30,}")


def bots_in(text: str) -> tuple[list[Pupil], list[str]]:
    """Return the bots linked in the text, and a message for each broken link.

    Raise BotError if the text is too long, or has no links or too many.
    """
    if len(text) > LONGEST_PASTE:
        raise BotError(_("Paste at most {limit} characters at once.").format(limit=LONGEST_PASTE))
    parts = MARKER.split(re.sub(r"(?<!bot)=\n", "", text.replace("\r\n", "\n")), MAX_LINKS + 1)
    if len(parts) > MAX_LINKS + 1:
        raise BotError(_("Paste at most {limit} links at once.").format(limit=MAX_LINKS))
    if len(parts) == 1:
        raise BotError(_("There is no link to a bot in this text."))
    found: list[Pupil] = []
    faults, chat = [], ""
    for number, (before, after) in enumerate(pairwise(parts), 1):
        if number > 1:
            if (
                REPEATED_LINK.fullmatch(before)
                and re.split(r"\W", before)[0] == re.split(r"\W", after)[0]
            ):
                continue
            # Remove the rest of the previous link.
            before = re.sub(r"\A[0-9A-Za-z]*(?:[?&]\S*)?", "", before)
        context = _text_before_link(before)
        try:
            name, code = bot_in_link(f"#bot={after[:MAX_BYTES]}")
            # A chat is known by its first link, which stays the same as the chat grows.
            chat = chat or fingerprint((name or context) + code)
            place = NO_PUPIL | {"chat": chat, "number": number, "context": context}
            found.append(place | {"name": name, "text": code})
        except BotError as error:
            fault = with_label(_("Link {number}").format(number=number), error)
            faults.append(f"{fault}\n{context}".strip())
    return found, faults


def _text_before_link(before: str) -> str:
    """Return the last few non-empty lines before a link, without any parts of URLs."""
    text = LINK_PARTS.sub("", before[-2000:])[-CONTEXT_LENGTH:]
    lines = [plain_name(line, CONTEXT_LENGTH) for line in text.splitlines()]
    return "\n".join([line for line in lines if line.strip("> ")][-CONTEXT_LINES:])


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def with_label(name: str, text: object) -> str:
    """Return "name: text", punctuated as the current language requires."""
    return _("{name}: {reason}").format(name=name, reason=str(text))
