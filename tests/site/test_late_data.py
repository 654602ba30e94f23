"""The facts behind docs/build.md's argument that no late byte is read before it arrives."""

import re
import struct
from collections import defaultdict

import pytest

from snake_site.builder import runtime
from snake_site.builder.wasm import late_data
from snake_site.builder.wasm.binary import Kind, Module, Reader, Section
from snake_site.builder.wasm.late_data import CJK_CODECS, ICONV, UNICODEDATA
from snake_site.builder.wasm.split import initial_memory

# Matches a constant or a load/store offset. It finds false matches, but misses none.
NUMBER = re.compile(rb"(?=(?:\x41|[\x28-\x3e][\0-\3])([\x80-\xff]{2,3}[\0-\x7f]))")
CJK_ROW_LISTS = range(3_631_528, 3_687_924, 4)
UNICODEDATA_TABLES = (
    *(1_396_272, 1_413_680, 1_487_920, 1_537_008, 1_545_712, 1_574_128, 1_578_480, 1_681_904),
    *(1_849_184, 1_856_640, 2_020_448, 2_022_256, 2_022_640, 2_036_720, 2_047_216, 2_051_568),
    2_077_440,  # The next table, where the range stops.
)
ICONV_TABLES = (2_828_064, 2_875_952, 2_886_304, 2_902_096, 2_930_048)


@pytest.fixture(scope="module")
def module():
    return Module((runtime.PYODIDE / "pyodide.asm.wasm").read_bytes())


@pytest.fixture(scope="module")
def memory(module):
    return initial_memory(module)


@pytest.fixture(scope="module")
def named_by(module):
    functions = defaultdict(set)
    bodies = module.read(Section.CODE, Reader.sized)
    for function, body in enumerate(bodies, module.imported(Kind.FUNCTION)):
        for number in NUMBER.findall(body):
            functions[Reader(number).number()].add(function)
    return functions


def test_every_exported_entry_point_to_late_data_is_a_late_function(module):
    doors = r"PyInit_(_codecs_\w+|unicodedata)|iconv\w*"
    numbers = [number for name, _, number in module.exports if re.fullmatch(doors, name)]
    assert len(numbers) == 10 and set(numbers) <= late_data.FUNCTIONS


def test_no_exported_variable_is_late(module):
    addresses = module.read(Section.GLOBAL, lambda r: (r.take(2), r.constant())[1])
    assert not [at for at in addresses for span in late_data.ADDRESSES if at in span]


def test_the_cjk_ranges_are_the_codecs_own_rows_end_to_end(memory):
    """Each row is listed as its address and the first and last of its two-byte entries."""
    listed = (struct.unpack_from("<IBBH", memory, at) for at in CJK_ROW_LISTS)
    rows = sorted((at, at + 2 * (last - first + 1)) for at, first, last, pad in listed if not pad)
    for span in CJK_CODECS.addresses:
        reached = span.start
        for start, stop in (row for row in rows if row[0] in span):
            # Any gap between rows is only alignment padding.
            assert start - reached < 16 and not any(memory[reached:start])
            reached = max(reached, stop)
        assert reached == span.stop
    assert memory[CJK_CODECS.addresses[0].start :][:6].decode("utf-16-le") == "\u3000、。"


@pytest.mark.parametrize(
    ("owner", "tables"), [(UNICODEDATA, UNICODEDATA_TABLES), (ICONV, ICONV_TABLES)]
)
def test_only_the_owners_functions_refer_to_a_table(named_by, owner, tables):
    assert tables[0] == owner.addresses[0].start
    for table in tables:
        assert named_by[table] and named_by[table] <= set(owner.functions)


def test_the_ranges_begin_and_end_with_their_owners_tables(memory):
    (span,) = UNICODEDATA.addresses
    # The index has one entry for every 128 code points.
    index = struct.unpack_from("<8704H", memory, span.start)
    assert index[:4] == (0, 1, 2, 3) and span.start + 2 * len(index) == UNICODEDATA_TABLES[1]
    assert span.stop == UNICODEDATA_TABLES[-1]
    (span,) = ICONV.addresses
    assert memory[span.start :][:6].decode("utf-16-le") == b"\x81@\x81A\x81B".decode("gb18030")
    assert span.stop == ICONV_TABLES[-1] + 2 * 93 * 94
    assert memory[: span.stop][-2:].decode("utf-16-le") == b"\xfd\xfe".decode("euc_kr")


def test_the_two_parts_hold_the_whole_memory_between_them(site, memory):
    parts = (name for name in sorted(site) if name.startswith("pyodide") and name.endswith(".wasm"))
    first, rest = (Module(site[name]) for name in parts)
    joined = initial_memory(first).ljust(len(memory), b"\0")
    for address, content in rest.data:
        assert not any(joined[address : address + len(content)])
        joined[address : address + len(content)] = content
    assert joined.rstrip(b"\0") == memory.rstrip(b"\0")
