"""`make messages`: brings each catalogue in locales/ up to date, and lists what is untranslated.

Given a language's code, as in `make messages ARGS=it`, it also starts a catalogue for it.
"""

import ast
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import write_po

from game.journey import NUMBERS, journey_level
from game.twists import EXCLUDED, TWISTS
from snake_site.builder import ROOT
from snake_site.builder.languages import catalogues, translated

SOURCES = {f"{top}/**/*.py": "python" for top in ("game", "ui", "lab")}
SOURCES["static/loader/*.js"] = "javascript"
KEYWORDS = {**DEFAULT_KEYWORDS, "Phrase": None, "Plural": (1, 2)}
MARKUP = ("index.html", "static/markup/*.html", "lab/*.html")
UNTRANSLATED = ("script", "svg", "title", "code", "pre")

Found = tuple[str | tuple[str, ...], str]  # A message, or a singular and plural, and its file.


class Markup(HTMLParser):
    """Finds what static/loader/language.js translates: whole text nodes, and three attributes."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._skipping = ""
        self.feed(re.sub("<!-- unbuilt -->.*<!-- /unbuilt -->", "", markup, flags=re.DOTALL))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Collect a tag's translatable attributes, and note if its content must be skipped."""
        if not self._skipping:
            self.texts += [
                text
                for name, text in attrs
                if text and name in ("aria-label", "title", "placeholder")
            ]
            if tag in UNTRANSLATED or ("translate", "no") in attrs:
                self._skipping = tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping:
            self._skipping = ""

    def handle_data(self, data: str) -> None:
        """Collect a text node, if it has letters and is not being skipped."""
        if not self._skipping and re.search("[A-Za-z]", data):
            self.texts.append(data.strip())


def messages() -> Iterator[Found]:
    """Yield each translatable message in the project, with the file that it comes from."""
    for pattern in MARKUP:
        for path in sorted(ROOT.glob(pattern)):
            for text in Markup(path.read_text("utf-8")).texts:
                yield text, path.relative_to(ROOT).as_posix()
    for pattern, method in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            source = path.read_text("utf-8")
            source += _f_string_expressions(source) if method == "python" else ""
            for _line, message, *_rest in extract(method, BytesIO(source.encode()), KEYWORDS):
                yield message, path.relative_to(ROOT).as_posix()
    yield from _messages_in_data()


def _f_string_expressions(source: str) -> str:
    """Return the expressions inside f-strings, one per line, since Babel does not look there."""
    fields = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FormattedValue))
    return "".join(f"{ast.unparse(field.value)}\n" for field in fields)


def _messages_in_data() -> Iterator[Found]:
    for name, twist in TWISTS.items():
        for text in (name.title(), twist.summary):
            yield text, f"game/twists/{name}.py"
    for reason in EXCLUDED.values():
        yield reason, "game/twists/__init__.py"
    for number in NUMBERS:
        if course := journey_level(number).rules.course:
            yield course.title, f"game/journey/levels/{number:02}.txt"
    themes = "static/styles/themes.css"
    listed = (ROOT / themes).read_text("utf-8").partition("--themes:")[2].partition(";")[0]
    for label in re.findall(r':([^,"]+)', listed):
        yield label, themes


def template() -> Catalog:
    """Return a catalogue of every message in the project, without translations."""
    catalogue = Catalog(project="Snake")
    for message, file in messages():
        catalogue.add(message, locations=[(file, 0)])
    return catalogue


def report(wanted: Catalog, languages: dict[str, Catalog]) -> str:
    """Return a list of the messages that each language lacks, as text, or "" if none does."""
    done = {code: {each.id for each in translated(found)} for code, found in languages.items()}
    lines = [
        f"  {message.id!r}: {', '.join(codes)}"
        for message in wanted
        if message.id and (codes := [code for code in done if message.id not in done[code]])
    ]
    return "\n".join(["Shown in English, for want of a translation:", *lines]) if lines else ""


def main(new_codes: list[str]) -> None:
    """Update every .po file, create one for each new code, and print what is untranslated."""
    found = template()
    header = "# Model-made. docs/languages.md says how to correct it."
    new = {
        code: Catalog(code, header_comment=header, project="Snake", fuzzy=False)
        for code in new_codes
    }
    for code, catalogue in (new | catalogues()).items():
        catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
        with (ROOT / f"locales/{code}.po").open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    print(report(found, catalogues()) or "Every message is translated.")


if __name__ == "__main__":
    main(sys.argv[1:])
