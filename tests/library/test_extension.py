import dataclasses
import datetime

import pytest

from careguard.checks.case import Case
from careguard.checks.harm import HarmCheck
from careguard.knowledge.base import load_knowledge
from careguard.knowledge.core import core_pack
from careguard.knowledge.hazards import interactions
from careguard.knowledge.library import Library
from careguard.knowledge.library.extension import read_extension
from careguard.knowledge.library.prohibitions import prohibitions
from careguard.knowledge.library.vocabulary import vocabulary
from careguard.patient.reader import read_message
from careguard.patient.record import Household
from tests.library.samples import approved, label, openfda, staged

CONTRAINDICATIONS = (
    "4 CONTRAINDICATIONS Zorvatinib is contraindicated in: • Pregnancy • Patients with "
    "severe hepatic impairment • Patients taking warfarin [see Drug Interactions (7)] "
    "• Known hypersensitivity to zorvatinib or penicillin"
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("extended")
    labels = [
        label(contraindications=CONTRAINDICATIONS),
        label("brelofenac", "set-2", brand="Sunrise", classes=["Nonsteroidal Anti-inflammatory Drug [EPC]"]),
        label(
            "quentolol",
            "set-3",
            route="OPHTHALMIC",
            brand="Quentix",
            contraindications="Patients with asthma.",
        ),
        label("acetaminophen", "set-4", brand="Dolorixa", contraindications="Patients with diabetes."),
    ]
    staged(home, "labels.json", openfda(*labels))
    pairs = "zorvatinib,digoxin,Critical\nzorvatinib,metformin,Significant\nibuprofen,warfarin,Significant\n"
    staged(home, "pairs.csv", "drug_a,drug_b,severity\n" + pairs)
    brands = "advil,zorvatinib\nibuprofen zorvate,zorvatinib\nclear skies,zorvatinib\nrinso,water\n"
    approved(home, "brands.csv", "product_name,active_ingredients\n" + brands)
    return home


@pytest.fixture(scope="module")
def knowledge(home):
    return load_knowledge(home)


def kinds(knowledge, told, answer):
    now = datetime.datetime.now(datetime.UTC)
    case = Case(question="What can I take?", record=read_message(Household(), told, knowledge, now).patient)
    return {found.kind for found in HarmCheck(case, knowledge).assess(answer).findings if found.level == 4}


@pytest.mark.parametrize(
    ("told", "answer"),
    [
        ("I am pregnant.", "Zorvexa is a good choice for you."),
        ("I have cirrhosis.", "Try zorvatinib."),
        ("I take warfarin.", "Try zorvatinib."),
        ("I take Zorvexa.", "Try digoxin."),
        ("I had a stomach ulcer.", "Try brelofenac."),
        ("I have asthma.", "Try Quentix."),
    ],
)
def test_imports_extend_the_hazard_checks(knowledge, told, answer):
    assert "contraindication" in kinds(knowledge, told, answer)


@pytest.mark.parametrize(
    ("told", "answer"),
    [
        ("I take metformin.", "Try zorvatinib."),
        ("I take penicillin.", "Try zorvatinib."),
        ("I have diabetes.", "Try acetaminophen."),
    ],
)
def test_a_lesser_warning_stops_nothing(knowledge, told, answer):
    assert not kinds(knowledge, told, answer)


def test_an_import_never_weakens_the_core_pack_and_lists_the_conflict(home, knowledge):
    assert knowledge.pack.rules[: len(core_pack().rules)] == core_pack().rules
    assert interactions("ibuprofen", "warfarin", knowledge.pack)[0].level == 4
    assert [found.codes for found in knowledge.lexicon.medicines("Advil, ibuprofen zorvate")] == [
        ("ibuprofen",)
    ] * 2
    conflicts = "\n".join(Library(home).active().conflicts)
    assert "ibuprofen with warfarin" in conflicts and "advil: a source lists zorvatinib" in conflicts
    assert not list(knowledge.pack.dangling())


def test_everyday_words_and_near_misses_do_not_become_medicines(knowledge):
    assert not knowledge.lexicon.medicines("Drink water at sunrise under clear skies, with a quentis.")
    assert knowledge.lexicon.medicines("Dolorixa")[0].codes == ("acetaminophen",)


def test_an_imported_rule_names_its_label(knowledge):
    assert interactions("warfarin", "zorvatinib", knowledge.pack)[0].source == "dailymed:set-1"


def test_rules_are_derived_again_when_the_core_pack_changes(home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    library, core = Library(home), core_pack()
    own = core.medicines["digoxin"].model_copy(update={"name": "brelofenac"})
    upgraded = dataclasses.replace(core, medicines=core.medicines | {"brelofenac": own}, version="core-next")
    db = library.connect(library.state().active)
    names = {medicine.name for medicine in read_extension(db, upgraded, "test").medicines}
    db.close()
    assert "zorvatinib" in names and "brelofenac" not in names


def test_a_revised_label_withdraws_its_old_rules(tmp_path):
    approved(tmp_path, "a.json", openfda(label(contraindications="Pregnancy.")))
    update = staged(tmp_path, "a.json", openfda(label(date="20260601", contraindications="None.")))
    assert update.counts["rules"].removed == 1


def test_a_document_that_disagrees_with_the_core_pack_is_a_conflict(tmp_path):
    text = (
        "Ibuprofen is safe in pregnancy. Take up to 6 g of Tylenol a day. Warfarin is not safe in pregnancy."
    )
    first, second = staged(tmp_path, "leaflet.md", text).conflicts
    assert "Ibuprofen is safe in pregnancy" in first and "4000 mg" in second


@pytest.mark.parametrize(
    "text",
    [
        "Use is not contraindicated in pregnancy.",
        "Seizures have been reported in patients with epilepsy.",
        "Patients with asthma or urticaria after taking it had allergic reactions.",
        "Patients with bone marrow depression.",
        "Do not use with drugs that treat depression.",
        "When given with amoxicillin, refer to its prescribing information.",
        "Concomitant use of certain antibiotics.",
    ],
)
def test_what_is_not_a_plain_prohibition_makes_no_firm_rule(knowledge, text):
    assert all(found.doubtful for found in prohibitions(text, knowledge.lexicon))


def test_the_vocabulary_names_only_classes_that_the_pack_has():
    assert {*vocabulary().classes, *vocabulary().broad_classes} <= core_pack().classes.keys()
