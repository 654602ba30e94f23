"""Encodes a bot as a link or a file and decodes it again, within a size limit."""

import base64
import re
import zlib
from contextlib import suppress
from importlib.util import decode_source
from typing import NamedTuple

from game.names import plain_name
from game.query import unescaped
from game.runs.codec import inflate, to_link_base64, unescape_base64
from ui.text.translation import _

LONGEST_BOT = 50_000  # Characters.
LONGEST_NAME = 40
MAX_BYTES = 4 * LONGEST_BOT
VERSION = "1x"
ZLIB_HEADER = b"x\xda"
# Matches a shebang or an encoding declaration, neither of which is a title.
DIRECTIVE = re.compile(r"#!|#.*coding[:=]")
DECLARED_ENCODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
# The signature goes on a file's last line, so that an error has the same line number in the file as
# in the editor.
SIGNATURE = "# Sent from the Snake lab by:"
# Mail programs may turn its spaces into no-break spaces.
SIGNATURE_LINE = re.compile("\n" + SIGNATURE.replace(" ", "[ \u00a0]") + "(.*)(?:\n\\Z)?")


class BotSource(NamedTuple):
    """A bot's code, and the name that came with it."""

    name: str  # The name that its link or file carries inside, or "".
    code: str


class BotError(Exception):
    """A problem with a bot's link or file. The message is written for the player."""


def too_large_error() -> BotError:
    return BotError(_("A bot can have at most {limit} characters.").format(limit=LONGEST_BOT))


def check_length(code: str) -> str:
    """Return the code unchanged, or raise BotError if it is too long."""
    if len(code) > LONGEST_BOT:
        raise too_large_error()
    return code


def tidy_name(text: str) -> str:
    return plain_name(text, LONGEST_NAME)


def name_in(code: str) -> str:
    """Return the bot's title, which is the comment on the code's first line, or ""."""
    first = code.partition("\n")[0]
    is_a_name = first.startswith("#") and not DIRECTIVE.match(first)
    return tidy_name(first.strip("# ")) if is_a_name else ""


def with_sender(sender: str, title: str) -> str:
    """Return a bot's name with its sender first, because a whole class may share one title."""
    if not (sender and title):
        return sender or title
    has_sender = re.match(rf"{re.escape(sender)}\b", title.replace("_", " "))
    return title if has_sender else tidy_name(f"{sender}: {title}")


def file_name_of(name: str) -> str:
    return (re.sub(r'[\s\\/:*?"<>|]+', "_", name).strip("._") or "mybot") + ".py"


def title_of_file(file_name: str, code: str, sender: str = "") -> str:
    """Return a bot's title: its file's stem, or its first comment if the lab named the file."""
    stem = re.sub(r"(?i)(\.py|\.txt)+$", "", file_name)
    # Earlier releases gave every download this name, and browsers number a second one.
    is_default_name = (
        re.fullmatch(r"mybot\W*\d*\W*", stem)
        or file_name_of(with_sender(sender, name_in(code))) == file_name
    )
    return (is_default_name and name_in(code)) or tidy_name(stem)


def file_of(code: str, name: str) -> str:
    """Return the text of a bot's .py file, declaring no encoding but UTF-8.

    The pupil's `name`, if any, is added in a comment on the last line.
    """
    code = DECLARED_ENCODING.sub(r"\1utf-8", code)
    return f"{code}\n{SIGNATURE} {name}\n" if name else code


def bot_in_file(file_name: str, content: bytes) -> BotSource:
    """Decode a file into its code and the pupil's name. Raise BotError if it is unusable."""
    if len(content) > MAX_BYTES:
        raise too_large_error()
    # Python does not run UTF-16, but Notepad and PowerShell write it.
    is_utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    try:
        text = _normalise_newlines(content.decode("utf-16")) if is_utf16 else decode_source(content)
    except (SyntaxError, UnicodeError, LookupError) as error:
        if not file_name.lower().endswith((".py", ".txt")):
            raise BotError(_("This is not a Python file. Choose one that ends in .py.")) from None
        message = _("Python cannot read this file’s encoding ({reason}). Save it as UTF-8.")
        raise BotError(message.format(reason=str(error)[:100])) from None
    code, names = SIGNATURE_LINE.sub("", text), SIGNATURE_LINE.findall(text)
    if not code.strip():
        raise BotError(_("This file is empty."))
    return BotSource(tidy_name(names[-1]) if names else "", check_length(code))


def encode_bot_fragment(code: str, name: str = "", key: str = "bot", title: str = "") -> str:
    """Return "#<key>=…" with the compressed code, pupil's name and title, or raise if too long."""
    texts = [check_length(code), name, title]
    while len(texts) > 1 and not texts[-1]:
        texts.pop()
    packed = b"".join(zlib.compress(text.encode(errors="replace"), 9) for text in texts)
    return f"#{key}={VERSION}{to_link_base64(packed)}"


def bot_in_link(address: str, key: str = "bot") -> BotSource:
    """Return the code and pupil's name in a link's "#<key>=" part, or raise BotError."""
    code, name, _title = _texts_in_link(address, key)
    return BotSource(name, code)


def titled_bot_in_link(address: str, key: str = "bot") -> BotSource:
    """Return the bot in a link's "#<key>=" part, or raise BotError.

    The bot is named by its sender, and then by the link's title or its first-line comment.
    """
    code, name, title = _texts_in_link(address, key)
    return BotSource(with_sender(name, title or name_in(code)), code)


def _texts_in_link(address: str, key: str) -> tuple[str, str, str]:
    """Return a link's code, pupil's name and title. Raise BotError if it is broken or too long."""
    if len(address) > 2 * MAX_BYTES:
        raise too_large_error()
    found = re.search(f"#{key}={VERSION}([0-9A-Za-z]*)", unescaped(address))
    body = unescape_base64(found[1] if found else "")
    texts: list[str] = []
    packed = b""
    try:
        # The next line of a message may have run on into the link, so reading stops at the first
        # thing that is not a stream.
        with suppress(ValueError, zlib.error):
            packed = base64.b64decode(body[: len(body) - (len(body) % 4 == 1)] + "==")
            while len(texts) < 3:
                content, packed = inflate(packed, MAX_BYTES)
                texts.append(content.decode())
    except OverflowError:
        raise too_large_error() from None
    is_cut_in_name = len(texts) == 1 and packed[:2] in (ZLIB_HEADER, ZLIB_HEADER[:1])
    if not texts or is_cut_in_name:
        raise BotError(_("This link holds no whole bot. Ask for it again."))
    code, name, title = [*texts, "", ""][:3]
    return check_length(_normalise_newlines(code)), tidy_name(name), tidy_name(title)


def _normalise_newlines(code: str) -> str:
    return re.sub("\r\n?", "\n", code)
