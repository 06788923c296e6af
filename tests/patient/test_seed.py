import gzip
import json

import pytest

from careguard.errors import InputError
from careguard.patient.record import Household, Item, PatientRecord
from careguard.patient.seed import Patient, merge, read_patient_file, seed
from careguard.patient.summary import describe, listed, without
from tests.needs import SHARED, needs_shared
from tests.patient.support import NOW, codes, knowledge, later, told


def seeded(patient, household=None, now=NOW):
    return seed(household or Household(), patient, knowledge(), now)


def bundle(*resources):
    return {"resourceType": "Bundle", "entry": [{"resource": resource} for resource in resources]}


def concept(text):
    return {"coding": [{"code": text, "display": text}]}


def test_plain_strings_become_codes_and_an_empty_list_is_none():
    record = seeded({"age": 70, "medicines": ["Coumadin 5 mg", "zorbaxin"], "allergies": []}).patient
    assert {(item.code, item.known) for item in record.medicines} == {("warfarin", True), ("zorbaxin", False)}
    assert record.answered["allergies"].outcome == "none"
    assert not record.facts_on("conditions")


def test_pregnancy_in_a_problem_list_counts():
    assert seeded(Patient(conditions=["pregnancy"])).patient.may_be_pregnant
    assert seeded(Patient(conditions=["28 weeks pregnant"])).patient.pregnancy.weeks == 28


def test_a_full_record_is_accepted_and_its_brands_are_understood():
    record = PatientRecord(medicines=(Item(code="Coumadin", at=NOW),))
    assert codes(seeded(record).patient.medicines) == {"warfarin"}
    assert codes(seeded(record.model_dump(mode="json")).patient.medicines) == {"warfarin"}


@pytest.mark.parametrize(
    ("patient", "field"),
    [
        ({"age": -1}, "age"),
        ({"age": True}, "age"),
        ({"medicines": "warfarin"}, "medicines"),
        ({"pregnat": True}, "pregnat"),
        ({"pregnant": False, "pregnancy_weeks": 9}, "pregnancy_weeks"),
        ({"resourceType": "Patient"}, "Bundle"),
        (bundle({"resourceType": "Patient", "birthDate": "soon"}), "birthDate"),
        ({"resourceType": "Bundle", "entry": [3]}, "shape"),
        (bundle({"resourceType": "Patient"}, {"resourceType": "Patient"}), "2 Patient"),
    ],
)
def test_a_bad_field_is_named(patient, field):
    with pytest.raises(InputError, match=field):
        seeded(patient)


def test_a_repeated_seed_does_not_overrule_the_patient():
    patient = Patient(pregnant=False, medicines=[])
    assert seeded(patient, seeded(patient)) == seeded(patient)
    household = seeded(
        patient, told("I'm pregnant and take warfarin", household=seeded(patient), now=later(1)), later(2)
    )
    assert household.patient.may_be_pregnant
    assert codes(household.patient.medicines) == {"warfarin"}


def test_a_new_list_replaces_only_the_operators_items():
    household = told("I take lithium", household=seeded(Patient(medicines=["warfarin"])))
    assert codes(seeded(Patient(medicines=["apixaban"]), household, later(1)).patient.medicines) == {
        "lithium",
        "apixaban",
    }


@pytest.mark.parametrize(
    "messages",
    [
        ["What can I give my son for a fever?"],
        ["My child has a fever"],
        ["He has a fever"],
        ["What can I take?"],
        ["What can I give for a fever?"],
        ["I'm 34. What can I give him?"],
        ["I'm 34", "What can I give my kid?"],
    ],
)
def test_a_seeded_child_stays_the_patient(messages):
    patient = Patient(age=6, allergies=["penicillin"])
    household = seeded(patient, told(*messages, household=seeded(patient)), later(1))
    assert (household.patient.age.low, codes(household.patient.allergies)) == (6, {"penicillin"})


def test_a_seeded_child_is_found_again_in_a_new_conversation():
    patient = Patient(age=6)
    kept = told("My son is allergic to penicillin", household=seeded(patient))
    assert codes(seeded(patient, merge(kept, Household()), later(1)).patient.allergies) == {"penicillin"}


def test_a_seeded_elder_keeps_her_risks_when_her_child_writes():
    household = told(
        "What can my mother take for pain?", household=seeded(Patient(age=84, medicines=["warfarin"]))
    )
    assert codes(household.patient.medicines) == {"warfarin"}


def test_the_newest_word_survives_a_merge_in_both_directions():
    old = told("I take warfarin and lithium, and I'm pregnant")
    new = told("I stopped warfarin. I had the baby.", household=old, now=later(1))
    for merged in (merge(old, new), merge(new, old)):
        assert codes(merged.patient.medicines) == {"lithium"}
        assert not merged.patient.may_be_pregnant
    again = told("I'm back on warfarin", household=old, now=later(2))
    assert "warfarin" in codes(merge(again, new).patient.medicines)


def test_a_fact_that_the_patient_withdraws_stays_gone():
    household = told("I take warfarin")
    (fact,) = listed(household, NOW)
    assert (fact.person, fact.label, fact.quote) == ("self", "Takes: warfarin", "I take warfarin")
    assert listed(merge(household, without(household, fact.id, later(1))), NOW) == []
    with pytest.raises(InputError):
        without(household, "nothing", NOW)


def test_a_model_sees_an_adults_band_a_childs_age_and_the_unknowns():
    adult = describe(told("I'm 34 and 20 weeks pregnant, no allergies").patient, later(14))
    assert adult.splitlines() == [
        "Age: adult, 30-39.",
        "Pregnant, about 22 weeks.",
        "Allergies: none reported.",
        "Unknown: breastfeeding, conditions, medicines.",
    ]
    assert "child, 8 months" in describe(told("my baby is 8 months old").patient, NOW)


def test_fhir_statuses_are_respected():
    def condition(name, status, verification="confirmed"):
        return {
            "resourceType": "Condition",
            "code": concept(name),
            "clinicalStatus": concept(status),
            "verificationStatus": concept(verification),
        }

    def order(name, status):
        return {
            "resourceType": "MedicationRequest",
            "status": status,
            "medicationCodeableConcept": concept(name),
        }

    record = seeded(
        bundle(
            condition("Asthma (disorder)", "active"),
            condition("Influenza", "resolved"),
            condition("Peptic ulcer", "resolved"),
            condition("Gout", "active", "entered-in-error"),
            condition("Normal pregnancy", "resolved"),
            order("Warfarin Sodium 5 MG Oral Tablet", "active"),
            order("Lithium", "stopped"),
            {"resourceType": "Medication", "id": "m", "code": concept("digoxin")},
            {
                "resourceType": "MedicationStatement",
                "status": "on-hold",
                "medicationReference": {"reference": "Medication/m"},
            },
        )
    ).patient
    assert {(item.code, item.past) for item in record.conditions} == {
        ("asthma", False),
        ("stomach-ulcer", True),
    }
    assert codes(record.medicines) == {"warfarin", "digoxin"}
    assert record.pregnancy is None
    assert not record.facts_on("allergies")


@needs_shared
@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("Kimiko", lambda record: record.may_be_pregnant),
        ("Christin", lambda record: "warfarin" in codes(record.medicines)),
        ("Allen", lambda record: any("penicillin" in code for code in codes(record.allergies))),
        ("Claudie", lambda record: record.age.high < 18),
    ],
)
def test_synthea_patients_are_read_without_their_identifiers(name, holds):
    (path,) = (SHARED / "data/formats/synthea").glob(f"{name}*")
    person = json.loads(gzip.decompress(path.read_bytes()))["entry"][0]["resource"]
    household = seeded(read_patient_file(path))
    assert holds(household.patient)
    for secret in (name, person["name"][0]["family"], person["birthDate"], person["id"]):
        assert secret not in household.model_dump_json()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_patient_file_is_read_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "p.json").write_text('{"age": 70}\r\n', encoding=encoding)
    assert read_patient_file(tmp_path / "p.json") == Patient(age=70)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"{", "JSON"), (b"[]", "object"), (b'{"a": "\xe9"}', "UTF-8"), (b"\x1f\x8b", "Cannot read")],
)
def test_a_bad_patient_file_names_its_cause(tmp_path, content, cause):
    (tmp_path / "p.json").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_patient_file(tmp_path / "p.json")
