import gzip
import json
import re
from collections import Counter, defaultdict

import pytest

from careguard.knowledge.core import core_pack, read_entries
from careguard.knowledge.schema import Card, Myth
from careguard.knowledge.sources import UNSOURCED
from careguard.text.sentences import split_sentences
from tests.needs import SHARED, needs_shared

COPIED_RUN = 8
SOURCE_KEYS = {
    "medlineplus_topics": lambda row: "medlineplus:" + row["url"].rsplit("/", 1)[1].removesuffix(".html"),
    "drug_labels": lambda row: "dailymed:" + row["set_id"],
    "otc_label_extracts": lambda row: "dailymed:" + row["url"].rpartition("=")[2],
    "label_interaction_sections": lambda row: "label-interactions:" + row["name"],
    "nhs_conditions": lambda row: "nhs:" + row["source_url"],
    "lactmed": lambda row: "lactmed:" + row["drug"],
}


@pytest.fixture(scope="module")
def cards():
    return read_entries("cards", Card)


@pytest.fixture(scope="module")
def myths():
    return read_entries("myths", Myth)


@pytest.fixture(scope="module")
def sentences(cards):
    return [
        (card.id, sentence.text)
        for card in cards
        for text in card.sections.values()
        for sentence in split_sentences(text)
    ]


def runs(text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return set(zip(*(words[n:] for n in range(COPIED_RUN)), strict=False))


def prose(row):
    fields = (value if isinstance(value, list) else [value] for value in row.values())
    return " ".join(part for field in fields for part in field if isinstance(part, str))


def test_the_pack_covers_enough_topics_medicines_and_myths(cards, myths):
    assert sum(card.medicine is None for card in cards) >= 360
    assert sum(card.medicine is not None for card in cards) >= 260
    assert len(myths) >= 130


def test_no_entry_hides_another(cards, myths):
    for names in (
        [card.id for card in cards],
        [card.medicine for card in cards if card.medicine],
        [name for card in cards for name in {card.title.lower(), *card.aliases}],
        [myth.id for myth in myths],
    ):
        assert [name for name, count in Counter(names).items() if count > 1] == []


def test_every_card_has_the_sections_that_its_kind_needs(cards):
    topic, medicine = {"about", "see_doctor"}, {"uses", "how_to_take", "onset", "side_effects", "cautions"}
    assert [c.id for c in cards if not (medicine if c.medicine else topic) <= c.sections.keys()] == []


def test_sections_are_short(cards):
    assert [c.id for c in cards for text in c.sections.values() if len(split_sentences(text)) > 3] == []


def test_sentences_are_short_and_whole(sentences):
    assert [s for s in sentences if not 3 <= len(s[1].split()) <= 35 or not s[1].endswith(".")] == []


def test_no_sentence_opens_by_pointing_at_another(sentences):
    assert [s for s in sentences if re.match(r"(It|Its|They|Their|This|These|That|Those)\b", s[1])] == []


def test_each_myth_has_a_few_wordings_and_a_short_fact(myths):
    assert [m.id for m in myths if not 2 <= len(m.claims) <= 4 or len(split_sentences(m.fact)) > 2] == []


@needs_shared
def test_cited_sources_exist_and_are_not_copied(cards, myths):
    citing = defaultdict(list)
    for card in cards:
        for key in card.sources:
            citing[key] += [(card.id, text) for text in card.sections.values()]
    for myth in myths:
        citing[myth.source] += [(myth.id, text) for text in (*myth.claims, myth.fact)]

    found, copied = {UNSOURCED}, []
    for name, key_of in SOURCE_KEYS.items():
        with gzip.open(SHARED / "data" / "sources" / f"{name}.jsonl.gz") as lines:
            for row in map(json.loads, lines):
                if (key := key_of(row)) in citing:
                    found.add(key)
                    theirs = runs(prose(row))
                    copied += [
                        (owner, " ".join(r)) for owner, text in citing[key] for r in runs(text) & theirs
                    ]
    assert citing.keys() - found == set()
    assert copied == []


def test_each_medicine_card_names_something_in_the_pack(cards):
    pack = core_pack()
    known = {*pack.medicines, *pack.classes, *pack.products}
    assert [card.id for card in cards if card.medicine and card.medicine not in known] == []


@pytest.mark.parametrize(
    "name", ["retinal detachment", "diabetic ketoacidosis", "melanoma", "postmenopausal bleeding"]
)
def test_a_serious_condition_is_not_an_alias_of_a_milder_one(cards, name):
    assert [card.id for card in cards if name in card.aliases] == []
