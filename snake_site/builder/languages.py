"""Compiles each gettext catalogue in locales/ into the JSON that the page fetches."""

import json
from gettext import c2py
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

from snake_site.builder import ROOT


def catalogues(root: Path = ROOT) -> dict[str, Catalog]:
    """Read each .po file in locales/, and return the catalogues by language code."""
    found = {}
    for path in sorted(root.glob("locales/*.po")):
        with path.open("rb") as file:
            found[path.stem] = read_po(file, locale=path.stem, abort_invalid=True)
    return found


def translated(catalogue: Catalog) -> list[Message]:
    """Return the messages that are fully translated and not marked fuzzy."""
    return [
        message
        for message in catalogue
        if message.id and message.string and all(message.string) and not message.fuzzy
    ]


def compiled(catalogue: Catalog) -> bytes:
    """Return a catalogue as JSON, with plural forms keyed by their `Intl.PluralRules` category."""
    assert catalogue.locale
    category_of, index_of = catalogue.locale.plural_form, c2py(catalogue.plural_expr)
    indexes = {"other": catalogue.num_plurals - 1} | {
        category_of(n): index_of(n) for n in range(200)
    }
    messages: dict[str, object] = {}
    for message in translated(catalogue):
        if isinstance(message.id, str):
            messages[message.id] = message.string
        elif forms := message.string:
            messages[message.id[0]] = {name: forms[at] for name, at in indexes.items()}
    return json.dumps(messages, ensure_ascii=False, separators=(",", ":")).encode()


def description(catalogue: Catalog) -> dict[str, str]:
    assert catalogue.locale
    name = catalogue.locale.language_name or ""
    return {"name": name[:1].upper() + name[1:], "direction": catalogue.locale.text_direction}
