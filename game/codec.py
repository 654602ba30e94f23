"""A run as letters and digits, which every chat app leaves alone. See docs/formats.md."""

import base64
import re
import zlib

from game.links import Link, read_link
from game.run import ALTERED, BadRunError, NewerRunError, Run

VERSION = 1
MOST_CHARACTERS = 1_000_000
MOST_BYTES = 2_000_000
MOST_STEPS = 5_000_000

CUT_SHORT = "This replay link has been cut short. Ask for the whole link."
ESCAPES = (("Z", "Z0"), ("+", "Z1"), ("/", "Z2"))


def encode(run: Run, *, quickly: bool = False) -> str:
    """`quickly` skips compression, for a save in the middle of play."""
    header = f"{run.steps} {Link(run.rules, run.seed).query}\n"
    packed = zlib.compress(header.encode() + run.turns, 0 if quickly else 9)
    body = base64.b64encode(packed).decode().rstrip("=")
    for plain, escaped in ESCAPES:
        body = body.replace(plain, escaped)
    return f"{VERSION}x{len(body)}x{body}"


def decode(text: str) -> Run:
    """The run that the text claims to be. Only playing it back shows that it is one."""
    try:
        header, turns = _unpack(_body(text)).split(b"\n", 1)
        count, query = header.decode("ascii").split(" ")
        steps = int(count)
    except BadRunError:
        raise
    except (ValueError, zlib.error):
        raise BadRunError(ALTERED) from None
    if steps > MOST_STEPS:
        raise BadRunError(f"This replay is longer than the limit of {MOST_STEPS:,} steps.")
    link, problems = read_link(query)
    if steps < 0 or link is None or link.seed is None or link.daily:
        raise BadRunError(ALTERED)
    if problems or link.query != query:
        raise NewerRunError("This replay uses rules from a newer version of Snake.")
    return Run(link.rules, link.seed, turns, steps)


def _body(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise BadRunError(f"This replay is over the limit of {MOST_CHARACTERS:,} characters.")
    version = re.match("([0-9]{1,3})x", text)
    if version and int(version[1]) > VERSION:
        raise NewerRunError("This replay is from a newer version of Snake. Reload to update.")
    # The sentence around a link often lends it a full stop or a bracket.
    parts = re.fullmatch(f"{VERSION}x([0-9]{{1,7}})x([0-9A-Za-z]*)[.,!?)]*", text)
    if not parts:
        raise BadRunError(CUT_SHORT if re.fullmatch("([0-9]+(x[0-9]*)?)?", text) else ALTERED)
    if len(parts[2]) != int(parts[1]):
        raise BadRunError(CUT_SHORT if len(parts[2]) < int(parts[1]) else ALTERED)
    return parts[2]


def _unpack(body: str) -> bytes:
    for plain, escaped in reversed(ESCAPES):
        body = body.replace(escaped, plain)
    inflater = zlib.decompressobj()
    payload = inflater.decompress(base64.b64decode(body + "=="), MOST_BYTES + 1)
    if len(payload) > MOST_BYTES:
        raise BadRunError(f"This replay unpacks to over the limit of {MOST_BYTES:,} bytes.")
    if not inflater.eof:
        raise BadRunError(ALTERED)
    return payload
