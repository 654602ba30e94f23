"""A bot as a link or a file, within a size limit."""

import base64
import re
import zlib

from game.query import unescaped
from game.runs.codec import ESCAPES
from ui.text.translation import _

LONGEST_BOT = 50_000  # Characters.
MOST_BYTES = 4 * LONGEST_BOT
VERSION = "1x"


class BotError(Exception):
    """Its text is a sentence for the player."""


def too_large() -> BotError:
    return BotError(_("A bot can have at most {limit} characters.").format(limit=LONGEST_BOT))


def checked(code: str) -> str:
    if len(code) > LONGEST_BOT:
        raise too_large()
    return code


def code_in_file(content: bytes) -> str:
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
    return checked(re.sub("\r\n?", "\n", code))


def fragment_of(code: str) -> str:
    packed = zlib.compress(checked(code).encode(errors="replace"), 9)
    body = base64.b64encode(packed).decode().rstrip("=")
    for plain, escaped in ESCAPES:
        body = body.replace(plain, escaped)
    return f"#bot={VERSION}{body}"


def code_in_link(address: str) -> str:
    if len(address) > 2 * MOST_BYTES:
        raise too_large()
    found = re.search(f"#bot={VERSION}([0-9A-Za-z]*)", unescaped(address))
    body = found[1] if found else ""
    for plain, escaped in reversed(ESCAPES):
        body = body.replace(escaped, plain)
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.b64decode(body + "=="), MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise too_large()
        if inflater.eof:
            return checked(re.sub("\r\n?", "\n", content.decode()))
    except (ValueError, zlib.error):
        pass
    raise BotError(_("This link holds no whole bot. Ask for it again."))
