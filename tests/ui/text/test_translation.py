import json
from string import Formatter

import pytest

from snake_site.builder.languages import catalogues, compiled
from tools.messages import template

CATALOGUES, TEMPLATE = catalogues(), template()
every_language = pytest.mark.parametrize("code", CATALOGUES)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def listed(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def test_there_are_eight_languages_beside_english():
    assert CATALOGUES.keys() >= {"es", "pt", "fr", "de", "ru", "ja", "zh", "ar"}


@every_language
def test_no_message_is_missing_or_stale(code):
    wanted = {tuple(listed(message.id)) for message in TEMPLATE if message.id}
    translated = {
        tuple(listed(message.id))
        for message in CATALOGUES[code]
        if message.id and all(listed(message.string)) and not message.fuzzy
    }
    assert wanted ^ translated == set(), "Run `make messages`, and translate what is new."


@every_language
def test_every_translation_has_its_messages_placeholders(code):
    for message in filter(lambda message: message.id, CATALOGUES[code]):
        wanted, forms = placeholders(listed(message.id)[-1]), listed(message.string)
        assert placeholders(forms[-1]) == wanted, message.id
        if message.pluralizable:
            # A form such as Arabic's dual may say its number in the word itself.
            assert len(forms) == CATALOGUES[code].num_plurals, message.id
            assert all(
                placeholders(f) <= wanted and len(wanted - placeholders(f)) <= 1 for f in forms
            )


def test_plural_forms_are_filed_under_the_browsers_categories():
    forms = json.loads(compiled(CATALOGUES["ru"]))["{count} apple"]
    assert [forms[name].split()[-1] for name in ("one", "few", "many")] == [
        "яблоко",
        "яблока",
        "яблок",
    ]
