import gzip
import marshal
import os
import re
import subprocess
import zipfile
import zlib
from io import BytesIO
from shutil import which

import pytest

from snake_site.builder import ROOT
from snake_site.builder.files import BROWSERS, finished_page, page_with_includes
from snake_site.builder.quick_import import TABLE
from snake_site.builder.runtime import PYODIDE, SHARED_WRAPPERS
from snake_site.server import gzipped

UNHASHED = {"index.html", "sw.js", "preview.png", "licences.txt", ".nojekyll"}
UNHASHED |= {"lab/index.html", "lab/sw.js"}


def test_every_file_that_the_page_loads_has_a_hash_in_its_name(site):
    assert {name for name in site if not re.search(r"\.[0-9a-f]{10}[./]", name)} == UNHASHED


def test_the_first_paint_takes_under_30_kb(site):
    first = [name for name in site if re.match(r"index|static/(style|loader)", name)]
    assert len(first) == 3
    assert sum(len(gzip.compress(site[name])) for name in first) < 30_000


def test_a_first_game_takes_under_2_8_mb_in_any_language(site):
    later = r"rare\.|.*/rest\.wasm|preview|licences|lab/|locales/"
    needed = [file for name, file in site.items() if not re.match(later, name)]
    catalogue = max(len(gzipped(file)) for name, file in site.items() if "locales/" in name)
    assert sum(len(gzipped(file)) for file in needed) + catalogue < 2_800_000


def test_the_game_neither_loads_nor_caches_the_lab_and_keeps_its_policy(site):
    (loader,) = (name for name in site if name.startswith("static/loader"))
    assert not [name for name in ("sw.js", loader) if b"lab/" in site[name]]
    assert not re.search(b"worker-src|unsafe-inline|'unsafe-eval", site["index.html"])


def test_the_library_is_cut_down_and_compiled(site):
    library = next(file for name, file in site.items() if name.endswith("library.bin"))
    zipped = zipfile.ZipFile(BytesIO(zlib.decompress(library)))
    assert all(name.endswith(".pyc") for name in zipped.namelist() if name != TABLE)
    names = set(marshal.loads(zipped.read(TABLE)))
    assert {"json", "pyscript.context"} <= names
    assert not names & {"sqlite3", "ssl", "shutil", "_whole_asyncio"}


def test_the_lab_has_each_standard_module_once_and_starts_with_those_that_it_names(site):
    def modules(start):
        (file,) = (file for name, file in site.items() if re.match(start, name))
        table = marshal.loads(zipfile.ZipFile(BytesIO(zlib.decompress(file))).read(TABLE))
        return [name for name, _code in table.values()]

    early = modules(r".*/library\.bin") + modules(r"game\.") + modules(r"lab/lab\.\w+\.bin")
    (library,) = (file for name, file in site.items() if name.startswith("lab/library."))
    every = early + zipfile.ZipFile(BytesIO(library)).namelist()
    assert "csv.py" in early and len(every) == len(set(every))
    missing = set(zipfile.ZipFile(PYODIDE / "python_stdlib.zip").namelist()) - set(every)
    # The encodings are shipped outside the module table.
    assert all(name.startswith("encodings/") for name in missing)


def test_emscriptens_script_shares_its_wrapper_modules(site):
    script = next(file for name, file in site.items() if name.endswith("pyodide.asm.js"))
    assert script.decode().count(SHARED_WRAPPERS[1]) == 1


def test_the_site_carries_its_licence_notices(site):
    for words in (
        "Mozilla Public License",
        "Apache License",
        "PYTHON SOFTWARE FOUNDATION",
        "libffi",
        "==== @codemirror/view ====",
    ):
        assert words in site["licences.txt"].decode()


def test_a_missing_tool_gets_a_one_line_error(tmp_path):
    (tmp_path / "python3").symlink_to(os.path.realpath(ROOT / ".venv/bin/python"))
    made = subprocess.run(
        [which("make"), "tools"],
        cwd=ROOT,
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert made.stderr.splitlines()[0] == "Snake needs Node 20 or newer, as node."


def test_dark_reader_leaves_both_pages_alone(site):
    for page in ("index.html", "lab/index.html"):
        assert b'<meta name="darkreader-lock">' in site[page]


def test_the_readme_and_the_loader_name_the_browsers_that_are_checked():
    oldest = dict(re.findall(r"([a-z]+)([\d.]+)", BROWSERS))
    needs = "Safari {safari}, Chrome {chrome}, Firefox {firefox} or newer".format(**oldest)
    for file in ("README.md", "static/loader/failure.js"):
        assert needs in (ROOT / file).read_text("utf-8")


@pytest.mark.parametrize(
    ("address", "shared"),
    [("https://a.example/s", "/s/"), ("https://a.example/s/index.html", "/s/index.html")],
)
def test_the_sites_address_may_name_its_folder_or_its_page(address, shared):
    page = finished_page(page_with_includes(), address)
    assert f'url" content="https://a.example{shared}"' in page
    assert '"https://a.example/s/preview.png"' in page
