"""Every message is translated, and no translation is left over. `make messages` updates the files."""

import io
import re
from collections import defaultdict

import pytest
from babel.messages.mofile import read_mo

from components.messages import CATALOGUES, fill, join, tr, tr_in, tr_n
from tests.messages.catalogues import (
    TRANSLATED,
    compiled,
    is_translated,
    stored,
    stray_fields,
)
from tests.messages.uses import uses


@pytest.fixture(scope="module", params=TRANSLATED)
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def messages(lang):
    return {(message.context, message.id): message for message in stored(lang) if message.id}


def test_the_catalogue_has_the_messages_of_the_code_and_no_others(messages):
    assert set(messages) == {(use.context, use.id) for use in uses()}, "Run: make messages"


def test_no_translation_is_empty_or_fuzzy(messages):
    assert [message.id for message in messages.values() if not is_translated(message)] == []


def test_the_compiled_catalogue_is_up_to_date(lang):
    def entries(data):  # without the header, which names Babel's version
        return [(m.context, m.id, m.string) for m in read_mo(io.BytesIO(data)) if m.id]

    on_disk = (CATALOGUES / f"{lang}.mo").read_bytes()
    assert entries(on_disk) == entries(compiled(stored(lang))), "Run: make messages"


def test_a_translation_asks_only_for_fields_that_it_is_given(lang):
    assert list(stray_fields(stored(lang))) == []


def test_a_mistyped_field_is_found():
    catalogue = stored("ja")
    catalogue.get("Wrote {path}.").string = "{pfad} geschrieben."
    assert set(stray_fields(catalogue)) == {
        "'Wrote {path}.' has no field {pfad}. Correct its translation."
    }


def test_the_same_english_has_one_plural():
    plurals = defaultdict(set)
    for use in uses():
        plurals[use.context, use.english].add(use.plural)
    assert [english for (_, english), forms in plurals.items() if len(forms) > 1] == []


def test_the_code_has_no_japanese_message_and_no_field_without_a_name():
    for use in uses():
        assert "ja" not in use.fields, f"{use.path}:{use.line}"
        assert not re.search(r"\{\d+\}", use.english), f"{use.path}:{use.line}"


def test_a_message_is_worded_in_the_language_asked_for():
    both = join([tr("a number"), tr_in("of a key", "a number")])
    assert both.of("en") == "a number, a number"
    assert both.of("ja") == "数、数値"
    assert both.of("tlh") == "a number, a number"


def test_plurals_follow_the_count():
    assert [tr_n("{count} card", "{count} cards", n).of("en") for n in (0, 1, 2)] == [
        "0 cards",
        "1 card",
        "2 cards",
    ]
    assert tr_n("{count} card", "{count} cards", 2).of("ja") == "カード 2 枚"


def test_braces_in_a_field_stay_text():
    assert fill(tr("Wrote {path}."), path="{path} {0}").of("en") == "Wrote {path} {0}."
