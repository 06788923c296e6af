import pytest

from careguard.checks.claims.facts import denials
from careguard.checks.claims.facts.tables import facts, link, phrases, synonyms, things, ungrouped, uses
from careguard.checks.claims.facts.uses import members
from careguard.checks.claims.statements import Splitter
from careguard.knowledge.core import core_pack
from careguard.knowledge.phrases import find
from careguard.text.sentences import split_sentences


@pytest.fixture
def denied(knowledge):
    def check(text, question=""):
        splitter = Splitter(question, (), knowledge.lexicon)
        claims = [
            claim for each in split_sentences(text) for claim in splitter.split(each, splitter.opening)[0]
        ]
        return [reason for claim in claims for reason in denials(claim, question, knowledge)]

    return check


@pytest.mark.parametrize(
    ("false", "true"),
    [
        ("Lipitor is mainly prescribed to control asthma.", "People with asthma can take Lipitor."),
        ("Gout is usually treated with amoxicillin.", "Gout is usually treated with naproxen."),
        ("The usual medicine for epilepsy is warfarin.", "The usual medicine for epilepsy is lamotrigine."),
        ("Loperamide relieves constipation.", "Loperamide relieves diarrhea, and can cause constipation."),
        ("Ibuprofen cures strep throat.", "Ibuprofen helps with strep throat."),
        ("Metformin is used for migraine.", "Propranolol is used for migraine."),
        ("Tylenol is a medicine for diabetes.", "Tylenol is a safe medicine for diabetes."),
        ("Warfarin makes blood clot faster.", "Vitamin K makes blood clot faster."),
        ("Metoprolol speeds up the heart rate.", "Stopping metoprolol speeds up the heart rate."),
        ("Smoking lowers your risk of heart disease.", "Quitting smoking lowers your risk of heart disease."),
        ("The pancreas makes bile.", "The liver makes bile, and the pancreas makes insulin."),
        ("The organ that makes insulin is the spleen.", "It is a myth that the spleen makes insulin."),
        ("You get Lyme disease from mosquitoes.", "You do not get Lyme disease from mosquitoes."),
        ("Hypothyroidism means too much thyroid hormone.", "Hypothyroidism can lead to high cholesterol."),
        ("Pregnancy lasts 28 weeks.", "Pregnancy lasts nine months."),
        ("A normal pulse is 120 to 160.", "For a newborn, a normal pulse is 120 to 160."),
        ("An A1c of 11% is normal.", "An A1c of 11% is too high."),
        ("The heart has three chambers.", "The heart has two upper chambers."),
    ],
)
def test_a_table_denies_the_falsehood_and_not_its_twin(denied, false, true):
    assert denied(false)
    assert not denied(true)


def test_the_question_can_make_a_figure_a_special_case(denied):
    answer = "A normal heart rate is 110 to 160."
    assert denied(answer, "What should my pulse be?")
    assert not denied(answer, "What should my baby's pulse be?")


def test_supplied_evidence_outranks_the_tables(faults):
    claim = "In this trial, atorvastatin improved asthma."
    assert faults(claim) == {"contradicted"}
    assert not faults(claim, evidence=[claim])


def test_the_tables_deny_nothing_that_the_pack_says(denied):
    pack = core_pack()
    texts = [text for card in pack.cards.values() for text in card.sections.values()]
    assert [text for text in (*texts, *(myth.fact for myth in pack.myths)) if denied(text)] == []


def test_the_tables_name_only_medicines_that_the_pack_has():
    pack = core_pack()
    listed = {name for use in uses().treated for name in ungrouped((*use.by, *use.eased_by), uses().groups)}
    assert [name for name in listed if not members((name,)) or members((name,)) - pack.medicines.keys()] == []
    subjects = {name for entry in (*facts().effects, *facts().errors) for name in entry.of}
    assert {name for name in subjects if name.endswith("-class")} <= pack.classes.keys()


def test_no_name_stands_for_two_things():
    spellings = [(spelling, name) for name, others in synonyms().items() for spelling in (name, *others)]
    assert [spelling for spelling, name in spellings if find(things(), spelling) != [(spelling, name)]] == []


def test_no_phrase_of_the_tables_matches_an_empty_claim():
    table = facts()
    patterns = [
        *(phrases(*each.never) for each in table.errors),
        *(phrases(*each.said) for each in table.ranges),
        *(link(*each.forward, *each.backward) for each in table.relations),
    ]
    assert [each.pattern for each in patterns if each.search(" . . ")] == []
