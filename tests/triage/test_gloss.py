import pytest

from careguard.checks.triage.gloss import glossers, in_english
from careguard.checks.triage.schema import Glossary
from careguard.checks.triage.signs import wordings
from careguard.knowledge.core import read_entries


@pytest.mark.parametrize(
    ("language", "text", "english"),
    [
        ("es", "Mi papá está sudando frío", "my dad is cold sweat"),
        ("es", "TEMPERATURA 38,5", "temperature 38.5"),
        ("it", "l’occhio gonfissimo", "the eye swelling"),
        ("it", "prendo sertralina", "take sertralina"),
        ("zh", "宝宝发烧了吗", "baby fever?"),
        ("zh", "寶寶發燒", "baby fever"),
        ("zh", "头痛，鑫", "headache,"),
        ("fr", "J'ai mal", ""),
        ("es", "", ""),
    ],
)
def test_a_message_is_rendered_by_its_longest_entries(language, text, english):
    assert in_english(text, language) == english


def test_every_language_with_rules_has_a_glossary():
    assert glossers().keys() == wordings().keys() - {"en"}


@pytest.mark.parametrize("glossary", read_entries("red_flag_glossaries", Glossary), ids=lambda g: g.language)
def test_no_entry_has_two_meanings(glossary):
    entries = [entry.strip() for listed in glossary.words.values() for entry in listed.split(",")]
    assert all(entries)
    assert len(entries) == len(set(entries))
