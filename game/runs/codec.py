"""Encodes a run as letters and digits, which chat apps leave intact. See docs/formats.md."""

import base64
import re
import zlib

from game.levels.checks import course_faults
from game.notices import RefusedError, Topic
from game.query import MAX_QUERY_LENGTH, parameters, query_of, read_rules, unescaped
from game.rules import Rules
from game.runs.run import Run

VERSION = 1
MAX_CHARACTERS = 1_000_000
MAX_BYTES = 2_000_000
MAX_STEPS = 5_000_000

ESCAPES = (("Z", "Z0"), ("+", "Z1"), ("/", "Z2"))


def encode(run: Run, *, quickly: bool = False) -> str:
    """Return the run as text. `quickly` skips compression, for saving during play."""
    header = f"{run.steps} {query_of(run.rules, run.seed)}\n"
    return with_version_prefix(zlib.compress(header.encode() + run.turns, 0 if quickly else 9))


def replay_in(address: str) -> str | None:
    """Return the text that follows "replay=" in an address, or None if there is none."""
    return text_after("replay", address)


def text_after(name: str, address: str) -> str | None:
    """Return the text that follows "name=" in an address, or None if it has no such name."""
    # What may come before the name excludes the separators, or a run of them would be quadratic.
    pattern = rf"[#?&][^\w#?&]*{name}\b\W*(?:3D)?(.*)"
    found = re.search(pattern, unescaped(address), re.I | re.S)
    return found[1] if found else None


def decode(text: str) -> Run:
    """Return the run that the text encodes, or raise RefusedError. Its turns are not checked."""
    try:
        header, turns = unpack(text)[0].split(b"\n", 1)
        count, query = header.decode("ascii").split(" ")
        steps = int(count)
    except ValueError:
        raise RefusedError(Topic.REPLAY_ALTERED) from None
    if steps > MAX_STEPS:
        raise RefusedError(Topic.REPLAY_TOO_MANY_STEPS, limit=MAX_STEPS)
    if steps < 0:
        raise RefusedError(Topic.REPLAY_ALTERED)
    return Run(*parse_board_query(query), turns, steps)


def parse_board_query(query: str) -> tuple[Rules, int]:
    """Return the rules and seed in the query string of a shared run or league.

    Raise RefusedError for a missing seed, an unplayable level or a query that is not canonical.
    """
    rules, seed, faults = read_rules(parameters(query[:MAX_QUERY_LENGTH]))
    if seed is None or course_faults(rules):
        raise RefusedError(Topic.REPLAY_ALTERED)
    if faults or query_of(rules, seed) != query:
        raise RefusedError(Topic.REPLAY_NEWER)
    return rules, seed


def run_of(text: str) -> Run | None:
    """Return the run that the text encodes, or None if it cannot be decoded."""
    try:
        return decode(text)
    except RefusedError:
        return None


def to_link_base64(content: bytes) -> str:
    """Return the bytes as unpadded base64, escaped so that it has only letters and digits."""
    letters = base64.b64encode(content).decode().rstrip("=")
    for plain, escaped in ESCAPES:
        letters = letters.replace(plain, escaped)
    return letters


def unescape_base64(letters: str) -> str:
    """Undo the escaping of `to_link_base64`, and return standard base64 without padding."""
    for plain, escaped in reversed(ESCAPES):
        letters = letters.replace(escaped, plain)
    return letters


def with_version_prefix(compressed: bytes) -> str:
    """Return the bytes as text for a link: the format version, the length, then escaped base64."""
    body = to_link_base64(compressed)
    return f"{VERSION}x{len(body)}x{body}"


def unpack(text: str) -> tuple[bytes, bytes]:
    """Return a link's decompressed bytes and any bytes after them, or raise RefusedError."""
    try:
        packed = base64.b64decode(unescape_base64(_extract_base64(text)) + "==")
        return inflate(packed, MAX_BYTES)
    except OverflowError:
        raise RefusedError(Topic.REPLAY_TOO_MANY_BYTES, limit=MAX_BYTES) from None
    except (ValueError, zlib.error):
        # Words that follow a cut link can make up its stated length.
        first_word = re.match(r"\W*[0-9]+[xX]([0-9]{1,7})[xX]([0-9A-Za-z]*)", text)
        is_cut = first_word and len(first_word[2]) < int(first_word[1])
        raise RefusedError(Topic.REPLAY_CUT_SHORT if is_cut else Topic.REPLAY_ALTERED) from None


def _extract_base64(text: str) -> str:
    """Return the base64 in "<version>x<length>x<base64>" text, ignoring stray characters.

    Raise RefusedError if the text is too long, cut short, malformed or from a newer release.
    """
    if len(text) > MAX_CHARACTERS:
        raise RefusedError(Topic.REPLAY_TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
    text = re.sub(r"[?&#].*|[^0-9A-Za-z]", "", text, flags=re.DOTALL)
    version = re.match("([0-9]{1,3})[xX]", text)
    if version and int(version[1]) > VERSION:
        raise RefusedError(Topic.REPLAY_NEWER)
    if re.fullmatch("([0-9]+([xX][0-9]*)?)?", text):
        raise RefusedError(Topic.REPLAY_CUT_SHORT)
    parts = re.fullmatch(f"{VERSION}[xX]([0-9]{{1,7}})[xX](.*)", text)
    if not parts:
        raise RefusedError(Topic.REPLAY_ALTERED)
    if len(parts[2]) < int(parts[1]):
        raise RefusedError(Topic.REPLAY_CUT_SHORT)
    return parts[2][: int(parts[1])]


def inflate(packed: bytes, limit: int) -> tuple[bytes, bytes]:
    """Return the first zlib stream's content and the bytes after it. Raise if over `limit`."""
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, limit + 1)
    if len(content) > limit:
        raise OverflowError
    if not inflater.eof:
        raise zlib.error
    return content, inflater.unused_data
