"""Every message is translated into every language, and no other is."""

import pytest
from babel.messages import Catalog

from support.catalogues import APP, SERVER, messages, template_of

LANGUAGES = ["ar", "de", "es", "fr", "it", "ko", "pt", "ru", "tr"]
parts = pytest.mark.parametrize("part", [SERVER, APP], ids=lambda part: part.name)


@parts
def test_the_template_is_that_of_the_source(part):
    fresh = messages.text_of(template_of(part), part)
    assert part.template_file.read_bytes() == fresh, "Run scripts/messages.py."
    assert set(part.languages()) == {*SERVER.languages(), *APP.languages(), *LANGUAGES}


@parts
@pytest.mark.parametrize("language", APP.languages())
def test_a_catalogue_is_whole(part, language):
    assert messages.faults_in(part.read(language), template_of(part)) == []


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        ("Hello, {name}", "", "is not translated"),
        ("Hello, {name}", "Привет, {имя}", "has other placeholders"),
        ("Hello, {name}", "Привет, {name}}", "has a stray brace"),
        ("See <b>this</b>", "Вот <b>это", "has other placeholders"),
        (("{n} try", "{n} tries"), ("{n} ход", "{n} хода", ""), "has a missing form"),
        (("{n} try", "{n} tries"), ("{n} ход", "{n} хода"), "has the wrong number of forms"),
        (("{n} try", "{n} tries"), ("ход", "хода", "ходов"), "has lost its count"),
    ],
)
def test_a_faulty_translation_is_found(english, russian, fault):
    template, catalogue = Catalog(), Catalog(locale="ru")
    template.add(english)
    catalogue.add(english, russian)
    (found,) = messages.faults_in(catalogue, template)
    assert fault in found


def test_a_missing_message_and_an_unused_one_are_found():
    template, catalogue = Catalog(), Catalog(locale="ru")
    template.add("New")
    catalogue.add("Old", "Старое")
    assert messages.faults_in(catalogue, template) == ["'New' is missing", "'Old' is not used"]
