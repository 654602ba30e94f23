"""Splits a wasm module into a first part that can start alone, and the rest.

Both parts keep every function under its old number, so no instruction has to be understood or
changed. Where a part lacks a function's body it has a stub, which passes the call on through a
table that the two share. A stub in the first part begins by calling slot 0 of that table, where
static/pyodide/join.js puts a function that brings in the rest.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from snake_site.builder.wasm.binary import (
    END,
    Export,
    Kind,
    Module,
    Reader,
    Section,
    Segment,
    constant,
    listed,
    number,
    sized,
)

LOCAL_GET, CALL_INDIRECT = b"\x20", b"\x11"
NO_LOCALS = b"\0"
OF_FUNCTIONS = b"\x70"
NO_ARGUMENTS_OR_RESULT = b"\x60\0\0"
STUB_BYTES = 24  # A body as short as this costs no more than its stub would.
GAP_BYTES = 256  # Fewer zeros than this compress better than the start of a new segment.


class Parts(NamedTuple):
    first: bytes
    rest: bytes


def split(
    wasm: bytes, early: Collection[int], late: Collection[int], late_data: Sequence[range]
) -> Parts:
    """Split a module into the part that loads first and the rest.

    The first part gets the `early` functions and all tiny ones, except those in `late`. The memory
    ranges in `late_data` go in the rest.
    """
    first, rest = Module(wasm), Module(wasm)
    bodies, kept, moved = _partition_functions(first, early, late)
    stubs = _Stubs(first, [*kept, *moved])
    first.write(Section.CODE, map(sized, (bodies | stubs.for_first(moved)).values()))
    rest.write(Section.CODE, map(sized, (bodies | stubs.for_rest(kept)).values()))

    first.append(Section.TYPE, NO_ARGUMENTS_OR_RESULT)
    first.append(Section.ELEMENT, stubs.filling(kept))
    rest.write(Section.ELEMENT, [stubs.filling(moved)])
    _share_state(first, rest)

    memory = initial_memory(first)
    rest.data = [Segment(span.start, bytes(memory[span.start : span.stop])) for span in late_data]
    for span in late_data:
        memory[span.start : span.stop] = bytes(len(span))
    first.data = list(_segments(memory))
    return Parts(bytes(first), bytes(rest))


def _partition_functions(
    module: Module, early: Collection[int], late: Collection[int]
) -> tuple[dict[int, bytes], list[int], list[int]]:
    """Return every function's body by number, the numbers that load first, and the others."""
    code = module.read(Section.CODE, Reader.sized)
    bodies = dict(enumerate(code, module.imported(Kind.FUNCTION)))
    wanted = (n for n, body in bodies.items() if n in early or len(body) <= STUB_BYTES)
    kept = [n for n in wanted if n not in late]
    return bodies, kept, sorted(bodies.keys() - kept)


class _Stubs:
    """Encodes the stub functions, and the table through which they call the real ones."""

    def __init__(self, module: Module, order: Sequence[int]) -> None:
        self._slots = {function: slot for slot, function in enumerate(order, 1)}
        self._table = number(module.count(Section.TABLE))
        self._argument_counts = module.read(Section.TYPE, _argument_count)
        signatures = module.read(Section.FUNCTION, Reader.number)
        self._signatures = dict(enumerate(signatures, module.imported(Kind.FUNCTION)))

    def for_first(self, functions: Iterable[int]) -> dict[int, bytes]:
        """Return stub bodies that load the rest and then forward the call, by function number."""
        join = self._call(0, signature=len(self._argument_counts))
        return {n: NO_LOCALS + join + self._forward_call(n) for n in functions}

    def for_rest(self, functions: Iterable[int]) -> dict[int, bytes]:
        """Return stub bodies that only forward the call, by function number."""
        return {n: NO_LOCALS + self._forward_call(n) for n in functions}

    def filling(self, functions: Sequence[int]) -> bytes:
        """Encode an element segment that puts these functions in their consecutive slots."""
        start = constant(self._slots[functions[0]] if functions else 0) + END
        return b"\2" + self._table + start + b"\0" + listed(map(number, functions))

    def _forward_call(self, function: int) -> bytes:
        signature = self._signatures[function]
        arguments = (LOCAL_GET + number(n) for n in range(self._argument_counts[signature]))
        return b"".join(arguments) + self._call(self._slots[function], signature) + END

    def _call(self, slot: int, signature: int) -> bytes:
        return constant(slot) + CALL_INDIRECT + number(signature) + self._table


def _share_state(first: Module, rest: Module) -> None:
    """Make `first` export its tables, memory, tags and mutable globals, and `rest` import them."""
    first.append(Section.TABLE, OF_FUNCTIONS + b"\0" + number(1 + first.count(Section.CODE)))
    variables = first.read(Section.GLOBAL, lambda r: (r.take(2), r.constant()))
    # A global's type ends in 1 if it can change. The constants after the last such are copied.
    shared = max((n for n, (kind, _) in enumerate(variables, 1) if kind[1]), default=0)
    types = {
        Kind.TABLE: first.read(Section.TABLE, lambda r: r.take(1) + r.limits()),
        Kind.MEMORY: first.read(Section.MEMORY, Reader.limits),
        Kind.TAG: first.read(Section.TAG, lambda r: r.take(1) + number(r.number())),
        Kind.GLOBAL: [kind for kind, _ in variables[:shared]],
    }
    exports = first.exports
    for kind, each in types.items():
        for index, description in enumerate(each, first.imported(kind)):
            name = f"{kind.name.lower()} {index}"
            if kind is Kind.TABLE and index == len(each) - 1:
                name = "stub table"
            exports.append(Export(name, kind, index))
            source = sized(b"first") + sized(name.encode())
            rest.append(Section.IMPORT, source + bytes([kind]) + description)
    first.exports = exports
    rest.write(Section.GLOBAL, (kind + constant(it) + END for kind, it in variables[shared:]))
    for section in (Section.CUSTOM, Section.TABLE, Section.MEMORY, Section.TAG, Section.EXPORT):
        rest.sections.pop(section, None)


def initial_memory(module: Module) -> bytearray:
    """Return the contents of memory after the module's data segments have been loaded."""
    segments = module.data
    memory = bytearray(max(address + len(content) for address, content in segments))
    for address, content in segments:
        memory[address : address + len(content)] = content
    return memory


def _segments(memory: bytearray) -> Iterator[Segment]:
    """Yield data segments that recreate the memory, omitting long runs of zeros."""
    address = 0
    for piece in bytes(memory).split(bytes(GAP_BYTES)):
        if content := piece.lstrip(b"\0"):
            yield Segment(address + len(piece) - len(content), content)
        address += len(piece) + GAP_BYTES


def _argument_count(signature: Reader) -> int:
    _, arguments, _results = signature.byte(), signature.sized(), signature.sized()
    return len(arguments)
