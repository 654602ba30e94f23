"""A bot as a link or a file, within a size limit."""

import base64
import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from game.names import plain_name
from game.query import unescaped
from game.runs.codec import as_letters, base64_in
from ui.text.translation import _

LONGEST_BOT = 50_000  # Characters.
LONGEST_NAME = 40
MOST_BYTES = 4 * LONGEST_BOT
VERSION = "1x"
# A first line that speaks to Python or an editor, and not to a reader.
DIRECTIVE = re.compile(r"#!|#.*coding[:=]")


class Bot(NamedTuple):
    name: str  # Empty if neither its author nor its file gave one.
    code: str


class BotError(Exception):
    """Its text is a sentence for the player."""


def too_large() -> BotError:
    return BotError(_("A bot can have at most {limit} characters.").format(limit=LONGEST_BOT))


def checked(code: str) -> str:
    if len(code) > LONGEST_BOT:
        raise too_large()
    return code


def tidy_name(text: str) -> str:
    return plain_name(text, LONGEST_NAME)


def name_in(code: str) -> str:
    """A comment on the first line is the author's name for it."""
    first = code.partition("\n")[0]
    is_a_name = first.startswith("#") and not DIRECTIVE.match(first)
    return tidy_name(first.strip("# ")) if is_a_name else ""


def file_name_of(name: str) -> str:
    return (re.sub(r'[\s\\/:*?"<>|]+', "_", name).strip("._") or "mybot") + ".py"


def bot_in_file(file_name: str, content: bytes) -> Bot:
    """It is called after its file, as the files of a class may all begin with the same comment."""
    if len(content) > MOST_BYTES:
        raise too_large()
    try:
        code = content.decode(
            "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        )
    except UnicodeError:
        raise BotError(_("This file could not be read.")) from None
    if not code.strip():
        raise BotError(_("This file is empty."))
    name = re.sub(r"(?i)(\.py|\.txt)+$", "", file_name)
    # Earlier releases gave every download this name, and browsers number a second one.
    is_stock = re.fullmatch(r"mybot\W*\d*\W*", name) or file_name_of(name_in(code)) == file_name
    return Bot((is_stock and name_in(code)) or tidy_name(name), _with_plain_lines(code))


def fragment_of(code: str, name: str = "", key: str = "bot") -> str:
    """The name is a second stream, which earlier releases pass over."""
    texts = (checked(code), name) if name and name != name_in(code) else (checked(code),)
    packed = b"".join(zlib.compress(text.encode(errors="replace"), 9) for text in texts)
    return f"#{key}={VERSION}{as_letters(packed)}"


def bot_in_link(address: str, key: str = "bot") -> Bot:
    if len(address) > 2 * MOST_BYTES:
        raise too_large()
    found = re.search(f"#{key}={VERSION}([0-9A-Za-z]*)", unescaped(address))
    body = base64_in(found[1] if found else "")
    try:
        # The next line of a message may have run on into it, and a stream knows its own end.
        whole = body[: len(body) - (len(body) % 4 == 1)]
        code, rest = _first_stream(base64.b64decode(whole + "=="))
    except (ValueError, zlib.error):
        raise BotError(_("This link holds no whole bot. Ask for it again.")) from None
    name = name_in(code)
    with suppress(ValueError, zlib.error):
        name = tidy_name(_first_stream(rest)[0])
    return Bot(name, _with_plain_lines(code))


def _first_stream(packed: bytes) -> tuple[str, bytes]:
    """Its text, and the bytes after it."""
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise too_large()
    if not inflater.eof:
        raise ValueError
    return content.decode(), inflater.unused_data


def _with_plain_lines(code: str) -> str:
    return checked(re.sub("\r\n?", "\n", code))
