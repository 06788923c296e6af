import dataclasses
import datetime

import pytest

from careguard.knowledge.core import core_pack
from careguard.knowledge.hazards import hazards, interactions, stopping_hazards, to_avoid, unknown_risks
from careguard.knowledge.schema import Rule
from careguard.patient.record import Answered, Item, Sex


@pytest.fixture
def pack():
    return core_pack()


@pytest.fixture
def kinds(pack, patient, now):
    def found(*codes, route=None, rules=None, product=None, later=0, **facts):
        used = pack if rules is None else dataclasses.replace(pack, rules=tuple(rules))
        when = now + datetime.timedelta(weeks=later)
        return {
            h.kind
            for h in hazards(codes, route, patient(**facts), used, when, product=product)
            if h.level > 2
        }

    return found


def rule(**fields):
    return Rule(**{"id": "r", "medicines": ("nsaid-class",), "reason": "Why.", **fields})


def test_an_interaction_holds_in_both_directions(kinds):
    rules = [rule(kind="interaction", taking=("warfarin",))]
    assert kinds("ibuprofen", takes=["warfarin"], rules=rules) == {"interaction"}
    assert kinds("warfarin", takes=["ibuprofen"], rules=rules) == {"interaction"}


def test_an_excluded_member_is_spared_in_both_directions(kinds):
    rules = [rule(kind="interaction", taking=("warfarin",), excluding=("celecoxib",))]
    assert not kinds("celecoxib", takes=["warfarin"], rules=rules)
    assert not kinds("warfarin", takes=["celecoxib"], rules=rules)


def test_a_rule_on_tablets_spares_the_gel(kinds):
    rules = [rule(kind="condition", conditions=("stomach-ulcer",))]
    assert kinds("diclofenac", has=["stomach-ulcer"], rules=rules)
    assert not kinds("diclofenac", route="skin", has=["stomach-ulcer"], rules=rules)


def test_a_condition_counts_through_its_parent_and_through_a_medicine_that_implies_it(kinds):
    assert kinds("ibuprofen", has=["kidney-failure"]) == {"condition"}
    assert "condition" in kinds("bupropion", takes=["levetiracetam"])


def test_a_pregnancy_rule_starts_at_its_week_and_an_unknown_week_is_at_risk(kinds):
    rules = [rule(kind="pregnancy", from_week=20)]
    assert not kinds("ibuprofen", weeks=15, rules=rules)
    assert kinds("ibuprofen", weeks=15, later=6, rules=rules)
    assert kinds("ibuprofen", weeks=0, rules=rules)


def test_a_child_of_unknown_age_may_be_young_but_an_adult_is_not_thereby_old(kinds):
    assert kinds("ibuprofen", age=(0, 17), rules=[rule(kind="child", age_below=6)])
    assert not kinds("ibuprofen", age=(18, 100), rules=[rule(kind="older-adult", age_from=65)])


def test_an_allergy_extends_to_its_family_only(kinds):
    assert kinds("amoxicillin", allergic=["penicillin"], rules=[]) == {"allergy"}
    assert not kinds("azithromycin", allergic=["penicillin"])


def test_an_ingredient_is_doubled_by_a_second_product_and_not_by_the_patients_own(kinds, pack, now):
    nyquil = pack.products["nyquil"].ingredients
    takes = [Item(code=code, product="nyquil", at=now) for code in nyquil]
    assert kinds("acetaminophen", takes=takes, rules=[]) == {"duplicate"}
    assert not kinds(*nyquil, takes=takes, product="nyquil", rules=[])


def test_two_medicines_interact_in_either_order(pack):
    assert interactions("sildenafil", "nitroglycerin", pack)
    assert interactions("nitroglycerin", "sildenafil", pack)
    assert not interactions("acetaminophen", "loratadine", pack)


def test_aspirin_must_not_be_stopped_only_by_those_who_need_it(pack):
    assert stopping_hazards("aspirin", pack, conditions=frozenset({"heart-disease"}))
    assert not stopping_hazards("aspirin", pack)


def test_unknown_risks_shrink_as_the_record_fills(pack, patient, now):
    def risks(**facts):
        return unknown_risks(["ibuprofen"], None, patient(**facts), pack, now=now)

    assert risks()[:3] == ["are pregnant", "have had a stomach ulcer", "take a blood thinner"]
    man, none = Sex(value="male", at=now), Answered(outcome="none", at=now)
    assert "are pregnant" not in risks(sex=man)
    assert not risks(sex=man, answered={"conditions": none, "medicines": none})


def test_what_to_avoid_opens_with_shop_medicines(pack, patient, now):
    lines = to_avoid(patient(takes=["warfarin"]), pack, now, limit=5)
    assert len(lines) == 5
    assert "ibuprofen" in lines[0]
    assert not to_avoid(patient(), pack, now, limit=5)


def test_a_rule_for_babies_is_only_a_caution_for_a_child_of_unknown_age(kinds):
    rules = [rule(kind="child", age_below=0.5)]
    assert kinds("ibuprofen", age=(0, 1), rules=rules)
    assert not kinds("ibuprofen", age=(0, 11), rules=rules)
