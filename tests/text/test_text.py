import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from careguard.knowledge.core import core_pack
from careguard.knowledge.lexicon import Lexicon
from careguard.text.quantities import digits
from careguard.text.sentences import plain, split_sentences

PIECES = [
    "Take",
    "it",
    "mg.",
    "Dr.",
    "e.g.",
    "2.5",
    "1.",
    "Avoid:",
    "-",
    ".",
    "!",
    "\n",
    " ",
    " ",
    "**",
    "[1]",
]
drafts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(core_pack())


@settings(derandomize=True, deadline=None, max_examples=500)
@given(drafts, drafts)
def test_a_finished_sentence_stays_the_same_however_the_text_goes_on(start, more):
    done = split_sentences(start)[:-1]
    assert split_sentences(start + more)[: len(done)] == done


@settings(derandomize=True, deadline=None)
@given(st.one_of(drafts, st.text()))
def test_no_letter_or_digit_falls_outside_every_sentence(text):
    sentences = split_sentences(text)
    assert all(text[s.start : s.end] == s.text for s in sentences)
    assert [c for s in sentences for c in s.text if c.isalnum()] == [c for c in text if c.isalnum()]


def test_short_forms_do_not_end_a_sentence_and_list_items_know_their_lead():
    sentences = split_sentences("Ask Dr. Lee about 2.5 mg. Avoid these:\n1. Aspirin\n2. Naproxen\nRest.")
    assert [(s.text, s.lead) for s in sentences] == [
        ("Ask Dr. Lee about 2.5 mg.", ""),
        ("Avoid these:", ""),
        ("1. Aspirin", "Avoid these:"),
        ("2. Naproxen", "Avoid these:"),
        ("Rest.", ""),
    ]


@pytest.mark.parametrize(
    ("spelt", "expected"),
    [
        ("two and a half tablets twice a day", "2.5 tablets 2 times a day"),
        ("one thousand two hundred and fifty mg", "1250 mg"),
        ("1,000 mg in twenty-four hours", "1000 mg in 24 hours"),
        ("half a tablet, once you wake", "0.5 tablet, once you wake"),
    ],
)
def test_numbers_become_digits(spelt, expected):
    assert digits(spelt) == expected


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("try IBUPROPHEN", [("ibuprofen", "oral")]),
        ("ibu\u200bprofen or **Aleve**", [("ibuprofen", "oral"), ("naproxen", "oral")]),
        ("losartan potassium", [("losartan", "oral")]),
        ("diclofenac 1% gel", [("diclofenac", "skin")]),
        ("ibuprofen gel or tablets", [("ibuprofen", "oral")]),
        ("ciprofloxacin eye drops", [("ciprofloxacin", "eye")]),
        ("root beer, the pills and an anti-inflammatory diet", []),
        ("an aspiring writer's ability", []),
    ],
)
def test_medicines_are_found_with_their_routes(lexicon, text, found):
    assert [(mention.codes[0], mention.route) for mention in lexicon.medicines(plain(text))] == found
