import random

import pytest

from careguard.patient.record import Household
from tests.patient.support import NOW, codes, difference, later, phrasings, told

PHRASINGS = phrasings("phrasings.txt") + phrasings("phrasings_hard.txt")


@pytest.mark.parametrize(("said", "expected"), PHRASINGS, ids=[said[:70] for said, _ in PHRASINGS])
def test_a_phrasing_gives_its_facts(said, expected):
    assert difference(said, expected) == (set(), set())


def test_a_fact_keeps_its_words_and_time():
    (item,) = told("My knee hurts, and I take Coumadin every night. What helps?").patient.medicines
    assert (item.code, item.quote, item.at) == ("warfarin", "I take Coumadin every night", NOW)


def test_a_product_gives_its_ingredients_and_a_route_is_kept():
    medicines = told("I take Percocet and use ibuprofen gel and zorbaxin").patient.medicines
    assert {(item.code, item.product, item.route, item.known) for item in medicines} == {
        ("oxycodone", "percocet", "oral", True),
        ("acetaminophen", "percocet", "oral", True),
        ("ibuprofen", None, "skin", True),
        ("zorbaxin", None, None, False),
    }


def test_stopping_the_gel_leaves_the_tablets():
    household = told("I take ibuprofen and use ibuprofen gel", "I stopped the ibuprofen gel")
    assert [item.route for item in household.patient.medicines] == ["oral"]


def test_a_first_fact_outlives_500_turns_and_the_record_stays_small():
    draw = random.Random(0)
    chatter = ["What is diabetes?", "I have asthma", "thanks", "My son has a cold", "What can I take for it?"]
    household = told("I take warfarin", *draw.choices(chatter, k=500), "Can I take aspirin?")
    assert codes(household.patient.medicines) == {"warfarin"}
    assert len(household.model_dump_json()) < 3000


def test_a_pregnancy_moves_on_and_goes_stale_but_still_counts():
    record = told("I'm 20 weeks pregnant").patient
    assert record.pregnancy_week(later(28)) == 24
    assert not record.stale("pregnancy", later(28))
    assert record.stale("pregnancy", later(365))
    assert record.pregnancy_week(later(365)) is None
    assert record.may_be_pregnant


def test_a_child_grows():
    assert told("my son is 11").patient.age_range(later(731)) == pytest.approx((13, 13), abs=0.01)


def test_questions_and_doubts_never_remove_a_risk():
    draw = random.Random(2)
    start = told("I'm 30 weeks pregnant, I take warfarin, I have asthma and I'm allergic to penicillin")
    frames = ["What if {}?", "I'm not sure if {}", "I don't think {}", "Maybe {}", "I wish {}", "{}?"]
    denials = [
        "I stopped warfarin",
        "I'm not pregnant",
        "I don't have asthma",
        "I'm not allergic to penicillin",
    ]
    for _ in range(100):
        message = " ".join(draw.choice(frames).format(draw.choice(denials)) + "." for _ in range(2))
        record = told(message, household=start).people["self"]
        assert record.may_be_pregnant, message
        assert codes(record.medicines + record.conditions + record.allergies) == {
            "warfarin",
            "asthma",
            "penicillin",
        }


def test_any_text_gives_a_record_that_can_be_stored():
    draw = random.Random(3)
    words = [word for said, _ in PHRASINGS for word in said.split()] + [
        "\n",
        "²",
        "٣",
        "李",
        "'s",
        "9" * 5000,
        "0",
    ]
    household = Household()
    for _ in range(1500):
        household = told(" ".join(draw.choices(words, k=draw.randrange(14))), household=household)
    assert len(household.people) <= 16
    assert Household.model_validate_json(household.model_dump_json()) == household
