"""Reads a class's files, such as a course site's download."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from importlib import import_module
from io import BytesIO
from unicodedata import normalize

from game.saves.kinds import NO_PUPIL, Pupil
from lab.links import MAX_BYTES, BotError, bot_in_file
from ui.text.translation import _

MAX_FILES, LARGEST_ZIP_MB = 1000, 50
MOODLE = r"([^/]+?)_\d+_assignsubmission_"
CANVAS = r"([^/_]+)_(?:LATE_)?\d+_\d+_[^/]*$"
DEFAULT_STEM = r"mybot\W*\d*\W*"

File = tuple[str, bytes]  # A relative path, and the content if it is a Python file.


def bots_in_files(files: Iterable[File]) -> tuple[list[Pupil], list[tuple[str, str]]]:
    """Return a submission for each readable Python file, and (path, reason) for every other."""
    found, skipped = [], []
    for path, content in sorted(files):
        try:
            if not is_source(path):
                raise BotError(_("Only visible .py files are read."))
            name, code = bot_in_file(path, content)
            # A Mac stores accents apart from their letters.
            found.append(NO_PUPIL | {"path": normalize("NFC", path), "name": name, "text": code})
        except BotError as error:
            skipped.append((path, str(error)))
    return found, skipped


def name_from_path(path: str, paths: Collection[str]) -> str:
    """Return the name in a course site's path, or else the part that the fewest `paths` share."""
    if name := name_on_course_site(path):
        return name
    shared = Counter(part for each in paths for part in {*map(str.casefold, _parts(each))})
    return min(
        reversed(_parts(path)),
        key=lambda part: (bool(re.fullmatch(DEFAULT_STEM, part)), shared[part.casefold()]),
    )


def name_on_course_site(path: str) -> str:
    found = re.search(f"(?:^|/)(?:{MOODLE}|{CANVAS})", path)
    return (found[1] or found[2]) if found else ""


def _parts(path: str) -> list[str]:
    return re.sub(r"(?i)\.py(\.txt)?$", "", path).split("/")


def is_source(path: str) -> bool:
    is_hidden = any(part.startswith(".") for part in path.split("/"))
    return path.lower().endswith((".py", ".py.txt")) and not is_hidden


def files_in_zip(content: bytes) -> list[File]:
    """Raise BotError if the zip cannot be read or has too many files."""
    zipfile = import_module("zipfile")  # An import statement would add it to the first download.
    files = []
    try:
        with zipfile.ZipFile(BytesIO(content), metadata_encoding="utf-8") as archive:
            check_file_count(len(archive.infolist()))
            for entry in archive.infolist():
                if not (path := entry.filename.replace("\\", "/")).endswith("/"):
                    with archive.open(entry) as file:
                        files.append((path, file.read(MAX_BYTES + 1) if is_source(path) else b""))
    except BotError:
        raise
    except UnicodeDecodeError:
        message = _("This zip’s file names use a Windows encoding. Unpack it, and add the folder.")
        raise BotError(message) from None
    except Exception:  # Each decompressor raises its own exception types.
        message = _("This zip is damaged or has a password. Unpack it, and add the folder.")
        raise BotError(message) from None
    return files


def check_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise BotError(_("Add at most {limit} files at once.").format(limit=MAX_FILES))
