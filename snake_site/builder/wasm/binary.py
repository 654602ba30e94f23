"""Reads and writes as much of WebAssembly's binary format as splitting a module takes.

A module is a series of sections, and most sections are a list. Functions, tables and globals
are known by their number in their list, where the imported ones come first.
The format is at https://webassembly.github.io/spec/core/binary/.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

T = TypeVar("T")

HEADER = b"\0asm\1\0\0\0"
I32_CONST, END = b"\x41", b"\x0b"


class Section(IntEnum):
    """The ids of a module's sections, in the order in which they must appear."""

    CUSTOM = 0
    TYPE = 1  # Function signatures.
    IMPORT = 2
    FUNCTION = 3  # The signature of each function.
    TABLE = 4  # Arrays of functions, which is what a C function pointer indexes.
    MEMORY = 5
    TAG = 13  # Kinds of exception.
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9  # What the tables hold at first.
    DATA_COUNT = 12
    CODE = 10  # The body of each function.
    DATA = 11  # What the memory holds at first.


class Kind(IntEnum):
    """The kinds of thing that a module can import or export."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Export(NamedTuple):
    name: str
    kind: Kind
    number: int


class Segment(NamedTuple):
    """A data segment: bytes that are copied to a memory address when the module loads."""

    address: int
    content: bytes


class Reader:
    """A cursor that decodes values from wasm bytes."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        self.at = 0

    def take(self, count: int) -> bytes:
        self.at += count
        return self.content[self.at - count : self.at]

    def byte(self) -> int:
        self.at += 1
        return self.content[self.at - 1]

    def number(self) -> int:
        """Read an unsigned LEB128 integer: seven bits a byte, lowest first."""
        value = shift = 0
        while (byte := self.byte()) & 0x80:
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift

    def sized(self) -> bytes:
        return self.take(self.number())

    def items(self, read: Callable[["Reader"], T]) -> list[T]:
        return [read(self) for _ in range(self.number())]

    def constant(self) -> int:
        _, value, _ = self.byte(), self.number(), self.byte()
        return value

    def limits(self) -> bytes:
        """Read the minimum and optional maximum size of a table or memory, as raw bytes."""
        start = self.at
        for _ in range(1 + self.byte()):
            self.number()
        return self.content[start : self.at]


def number(value: int, *, signed: bool = False) -> bytes:
    """Encode a non-negative integer as LEB128. With `signed`, leave room for a sign bit."""
    written = bytearray()
    while value >= (0x40 if signed else 0x80):
        written.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*written, value])


def constant(value: int) -> bytes:
    return I32_CONST + number(value, signed=True)


def sized(content: bytes) -> bytes:
    """Return the bytes prefixed with their length."""
    return number(len(content)) + content


def listed(items: Iterable[bytes]) -> bytes:
    """Return the encoded items joined together, prefixed with their count."""
    items = list(items)
    return number(len(items)) + b"".join(items)


class Module:
    """A wasm module, held as the raw bytes of each section so that sections can be edited."""

    def __init__(self, content: bytes) -> None:
        reader = Reader(content)
        reader.take(len(HEADER))
        self.sections: dict[Section, bytes] = {}
        while reader.at < len(content):
            section, body = Section(reader.byte()), reader.sized()
            self.sections.setdefault(section, body)

    def __bytes__(self) -> bytes:
        present = (section for section in Section if section in self.sections)
        return HEADER + b"".join(bytes([part]) + sized(self.sections[part]) for part in present)

    def read(self, section: Section, item: Callable[[Reader], T]) -> list[T]:
        return Reader(self.sections.get(section, b"\0")).items(item)

    def write(self, section: Section, items: Iterable[bytes]) -> None:
        self.sections[section] = listed(items)

    def count(self, section: Section) -> int:
        return Reader(self.sections.get(section, b"\0")).number()

    def append(self, section: Section, *items: bytes) -> None:
        reader = Reader(self.sections.get(section, b"\0"))
        count = reader.number() + len(items)
        self.sections[section] = number(count) + reader.content[reader.at :] + b"".join(items)

    def imported(self, kind: Kind) -> int:
        return self.read(Section.IMPORT, _read_import_kind).count(kind)

    @property
    def exports(self) -> list[Export]:
        return self.read(
            Section.EXPORT, lambda r: Export(r.sized().decode(), Kind(r.byte()), r.number())
        )

    @exports.setter
    def exports(self, exports: list[Export]) -> None:
        self.write(
            Section.EXPORT,
            (sized(name.encode()) + bytes([kind]) + number(at) for name, kind, at in exports),
        )

    @property
    def data(self) -> list[Segment]:
        return self.read(Section.DATA, _read_segment)

    @data.setter
    def data(self, segments: list[Segment]) -> None:
        self.sections.pop(Section.DATA_COUNT, None)
        self.write(Section.DATA, (b"\0" + constant(at) + END + sized(it) for at, it in segments))


def _read_import_kind(reader: Reader) -> Kind:
    """Read one import, and return only its kind."""
    _module, _name, kind = reader.sized(), reader.sized(), Kind(reader.byte())
    if kind in (Kind.TABLE, Kind.GLOBAL, Kind.TAG):
        reader.byte()
    if kind in (Kind.TABLE, Kind.MEMORY):
        reader.limits()
    else:
        reader.number()
    return kind


def _read_segment(reader: Reader) -> Segment:
    reader.byte()
    return Segment(reader.constant(), reader.sized())
