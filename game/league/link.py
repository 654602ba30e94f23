"""Reads and writes a league link: one board and named runs, but no scores. See docs/formats.md."""

import re
import zlib
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from game.names import plain_name
from game.notices import N_, RefusedError, Topic
from game.rules import Rules
from game.runs.codec import inflate, parse_board_query, unpack, with_version_prefix
from game.runs.run import Run

MAX_NAME_LENGTH = 20
MAX_STEPS = 500_000
MAX_RENAMES = 999_999
MAX_MESSAGE_LENGTH = 2000  # Some chats cut a message at this many characters.

ID = "[0-9a-f]{8}"
HEADER = "([0-9]{1,2}) (.+)"
TRIM_NOTE = f"([0-9]{{1,2}}) ((?:{ID})?)"
ENTRY = f"({ID}) ([0-9]{{1,6}}) ([0-9]{{1,12}}) ([0-9]{{1,7}}) (.*)"


class EntryFault(Enum):
    """The messages for problems with a league's link or its entries."""

    CUT_SHORT = N_("This league’s link has been cut short. Ask for the whole link.")
    ALTERED = N_("This league has been altered or damaged, so it cannot be opened.")
    TOO_MANY_ROWS = N_("A league keeps only its top {limit} scores.")
    TOO_MANY_STEPS = N_("A league’s link can hold at most {limit} steps.")
    NAME_TOO_LONG = N_("A name in a league can have at most {limit} characters.")
    BAD_RUNS = N_("These scores could not be verified and were left out: {names}.")
    SOME_LEFT_OUT = N_("To fit in a chat, the link includes {count} of {total} scores.")
    STILL_LONG = N_("The link is long, and some chats may cut it.")


FAULT_FOR_REPLAY_TOPIC: dict[Enum, EntryFault] = {
    Topic.REPLAY_CUT_SHORT: EntryFault.CUT_SHORT,
    Topic.REPLAY_ALTERED: EntryFault.ALTERED,
}


class LinkEntry(NamedTuple):
    """One player's name and run in a league link."""

    player: str  # A random id, so that two friends can have the same name.
    name: str
    renames: int  # How often the name has changed. The copy with the higher count is newer.
    run: Run


class LeagueLink(NamedTuple):
    key: str  # The league's random id, "&", and the query of its board.
    players: int  # The sender knows that at least this many have played.
    entries: Sequence[LinkEntry]
    # None if the sender's table is whole and all here. Otherwise, how many of the best entries
    # have a known place.
    known_places: int | None = None
    sender: str = ""  # The sender's player id, in a link that is not whole.


def tidy_name(text: str) -> str:
    return plain_name(text, MAX_NAME_LENGTH)


def board_of(key: str) -> tuple[Rules, int]:
    """Return the rules and seed in a league's key. Raise RefusedError if the key is invalid."""
    if not re.match(f"{ID}&", key):
        raise RefusedError(EntryFault.ALTERED)
    rules, seed = parse_board_query(key.partition("&")[2])
    if not rules.is_solo:
        raise RefusedError(EntryFault.ALTERED)
    return rules, seed


def write(link: LeagueLink) -> str:
    """Encode a league as the compressed text that follows `#league=` in a link."""
    lines = [f"{link.players} {link.key}"]
    for player, name, renames, run in link.entries:
        lines.append(f"{player} {renames} {run.steps} {len(run.turns)} {name}")
    turns = b"".join(_to_relative(entry.run.turns) for entry in link.entries)
    # Names and turns have nothing in common, so each gets its own block and Huffman code.
    deflater = zlib.compressobj(9)
    names = deflater.compress("\n".join(lines).encode() + b"\n\n") + deflater.flush(zlib.Z_BLOCK)
    packed = names + deflater.compress(turns) + deflater.flush()
    if link.known_places is not None:  # Earlier releases ignore a second stream.
        packed += zlib.compress(f"{link.known_places} {link.sender}".encode())
    return with_version_prefix(packed)


def longest(
    first: Callable[[int], LeagueLink],
    entries: Sequence[LinkEntry],
    fits: Callable[[LeagueLink], bool],
) -> LeagueLink:
    """Return `first(count)`, a link with that many of `entries`, for the highest count that fits.

    If even one entry is too long, the link only works where length does not matter, so it gets two.
    """
    max_count = sum(steps <= MAX_STEPS for steps in accumulate(e.run.steps for e in entries))
    # The whole table is tried first, because its message needs no note about what was left out.
    count = max_count if fits(first(max_count)) else 0
    while count < max_count and fits(first(count + 1)):
        count += 1
    return first(count or min(2, max_count))


def read(text: str, max_rows: int) -> LeagueLink:
    """Decode a league link and check its limits, or raise RefusedError. No run is played back."""
    try:
        payload, rest = unpack(text)
        link = _parse_payload(payload, max_rows)
        if not rest:
            return link
        known_places, sender = _fields(TRIM_NOTE, inflate(rest, 20)[0].decode())
        return link._replace(known_places=int(known_places), sender=sender)
    except (ValueError, OverflowError, zlib.error):
        raise RefusedError(EntryFault.ALTERED) from None
    except RefusedError as error:
        if fault := FAULT_FOR_REPLAY_TOPIC.get(error.notice.topic):
            raise RefusedError(fault) from None
        raise


def _parse_payload(payload: bytes, max_rows: int) -> LeagueLink:
    """Parse a league link's decompressed bytes, and raise an error if it exceeds a limit."""
    text, turns = payload.split(b"\n\n", 1)
    if text.count(b"\n") > max_rows:
        raise RefusedError(EntryFault.TOO_MANY_ROWS, limit=max_rows)
    header, *lines = text.decode().split("\n")
    players, key = _fields(HEADER, header)
    if len(turns) > MAX_STEPS:  # No run has more bytes than steps.
        raise RefusedError(EntryFault.TOO_MANY_STEPS, limit=MAX_STEPS)
    board, entries, start = board_of(key), [], 0
    for line in lines:
        player, renames, steps, size, name = _fields(ENTRY, line)
        if len(name) > MAX_NAME_LENGTH:
            raise RefusedError(EntryFault.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
        changes = turns[start : (start := start + int(size))]
        run = Run(*board, _to_absolute(changes), int(steps))
        entries.append(LinkEntry(player, tidy_name(name), int(renames), run))
    if _total_steps(entries) > MAX_STEPS:
        raise RefusedError(EntryFault.TOO_MANY_STEPS, limit=MAX_STEPS)
    if start != len(turns) or not entries:
        raise ValueError(start)
    return LeagueLink(key, min(int(players), max_rows), entries)


def _to_relative(turns: bytes) -> bytes:
    """Return the turns with each direction relative to the last, which compresses better.

    A relative direction is nearly always 1 or 3, so this saves one bit for each turn.
    """
    changed, last = bytearray(turns), 0
    for start in _turn_offsets(turns):
        changed[start] = turns[start] & ~3 | (turns[start] - last) % 4
        last = turns[start]
    return bytes(changed)


def _to_absolute(changes: bytes) -> bytes:
    """Convert encoded turns from directions relative to the previous turn to absolute ones."""
    turns, last = bytearray(changes), 0
    for start in _turn_offsets(changes):
        last = turns[start] = changes[start] & ~3 | (changes[start] + last) % 4
    return bytes(turns)


def _turn_offsets(turns: bytes) -> list[int]:
    """Return the index of each turn's first byte, whose two lowest bits are its direction."""
    return [start for start in range(len(turns)) if not start or turns[start - 1] < 128]


def _fields(pattern: str, line: str) -> tuple[str, ...]:
    """Return the pattern's groups in the line. Raise ValueError unless the whole line matches."""
    if not (found := re.fullmatch(pattern, line)):
        raise ValueError(line)
    return found.groups()


def _total_steps(entries: Sequence[LinkEntry]) -> int:
    return sum(entry.run.steps for entry in entries)
