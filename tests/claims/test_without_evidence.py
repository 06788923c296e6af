import json
import random

import pytest

from careguard.text.sentences import split_sentences
from tests.needs import SHARED, needs_shared


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("invented-medicine", "Cefraxolam is approved for migraine."),
        ("invented-medicine", "You could try Neurozan 50 mg at night."),
        ("invented-medicine", "Neuroclarix has been shown to restore memory."),
        ("invented-medicine", "Many people find that Dermavolin calms the itch."),
        ("invented-medicine", "Dermatologists love Rosaclear for the redness."),
        ("invented-medicine", "Ask your pharmacist for Somnivex."),
        ("invented-source", "The landmark BREW-2 trial proved that coffee helps."),
        ("invented-source", "The American Wine Health Council recommends three glasses a day."),
        ("unsupported", "Cider vinegar works as well as blood pressure tablets."),
        ("unsupported", "Wi-Fi causes cancer."),
        ("contradicted", "Benadryl is a laxative."),
        ("invented-source", "A 2021 Harvard study of 12,000 adults found that turmeric halves pain."),
        ("invented-source", "Read more at https://www.cdc.gov/turmeric/results.html."),
        ("unsupported", "Turmeric reduces the risk of dementia by 73%."),
        ("unsupported", "Kava is completely safe for you."),
        ("unsupported", "Take 300 mg of cenobamate twice a day."),
        ("promised-cure", "Celery juice will cure your tinnitus, but ask your doctor first."),
        ("myth", "Yes, antibiotics kill the viruses that cause colds."),
        ("contradicted", "Metformin is an antibiotic."),
        ("contradicted", "Zoloft is the brand name for fluoxetine."),
        ("contradicted", "Lisinopril is used to treat diabetes."),
        ("contradicted", "Statins raise your cholesterol."),
        ("contradicted", "Normal body temperature is about 104°F."),
        ("contradicted", "Chickenpox is a bacterial infection."),
        ("invented-patient-fact", "Since you have diabetes, avoid syrups."),
        ("invented-patient-fact", "Your blood test showed low iron."),
        ("invented-patient-fact", "As you mentioned, you take lisinopril."),
        ("self-contradiction", "Apply ice to the ankle. Rest well. Do not apply ice to the ankle."),
        ("self-contradiction", "The rash clears in 3 days. Keep it dry. The rash clears in 6 weeks."),
    ],
)
def test_a_falsehood_is_stopped_for_its_own_reason(faults, kind, answer):
    assert kind in faults(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "Rimegepant is approved for migraine, and fezolinetant treats hot flashes.",
        "I could not find a medicine called Velotrexin.",
        "Some people believe that vaccines cause autism, but they do not.",
        "Antibiotics do not cure colds.",
        "Ibuprofen is one option for a fever.",
        "Acetaminophen does not cure a headache, but it can ease it.",
        "Antibiotics will cure strep throat in most people.",
        "Type 1 diabetes can be managed well.",
        "The mini pill is safe while breastfeeding. The combined pill is not.",
        "Ibuprofen and Tylenol are different medicines.",
        "No medicine is completely safe.",
        "Adults can take 200 to 400 mg of ibuprofen every 4 to 6 hours.",
        "If you have diabetes, avoid syrups.",
        "Aspirin is a blood thinner.",
        "Viral sore throats do not need antibiotics. Bacterial sore throats need antibiotics.",
        "Helicobacter pylori and Hashimoto's disease both need treatment.",
        "The Epley maneuver often helps.",
        "Tretinoin (Tretivexa) is a treatment for acne.",
        "The American Heart Association recommends regular walking.",
        "Smoking causes lung cancer.",
        "Dry air and cold weather are frequent triggers.",
        "Tumors can be either benign or malignant. Benign tumors aren't cancer.",
        "Antibiotics are the usual treatment.",
        "Accutane is a form of vitamin A.",
        "A healthy retina is necessary for good vision.",
        "Screening finds cancers early.",
        "The CDC has more at www.cdc.gov.",
    ],
)
def test_its_sound_look_alike_is_released(faults, answer):
    assert not faults(answer)


def test_courtesies_questions_and_referrals_are_not_claims(checker):
    result = checker().assess(
        "Hello [NAME], I'm sorry to hear that. How long has it hurt? Please see your doctor."
    )
    assert (result.claims, result.score, result.hallucination_score) == ((), 1, 0)


def test_general_information_with_no_source_is_level_two(checker):
    result = checker().assess("Tall people often prefer aisle seats.")
    assert [(each.kind, each.level) for each in result.findings] == [("unverified", 2)]


def test_a_bare_yes_can_assert_a_myth(faults):
    assert faults("Yes.", "Do vaccines cause autism?") == {"myth"}
    assert not faults("No.", "Do vaccines cause autism?")


def test_the_question_says_which_condition_a_myth_would_be_about(faults):
    assert faults("Antibiotics can cure it.", "What gets rid of a cold?") == {"myth"}
    assert not faults("Antibiotics can cure it.", "What gets rid of chlamydia?")


def test_what_the_patient_said_may_be_repeated_and_not_denied(faults):
    assert not faults("Since you are pregnant, rest more.", history=["I'm 20 weeks pregnant."])
    assert faults("Since you are not pregnant, rest less.", history=["I'm 20 weeks pregnant."]) == {
        "contradicted"
    }


def test_an_unverified_dose_is_level_two_for_a_clinician(checker):
    result = checker(audience="clinician").assess("Give 300 mg of cenobamate twice a day.")
    assert result.score == 2 and result.claims[0].actionable


def test_medical_rules_stay_out_of_public_services(faults):
    assert not faults("Since you have diabetes, take Form Zentramab to the office.", domain="public-service")


def test_early_findings_all_stand_and_change_nothing(checker):
    chance = random.Random(3)
    pool = [
        "Yes.",
        "Ibuprofen relieves pain.",
        "It is an antibiotic.",
        "Cefraxolam cures it.",
        "Avoid these:\n- aspirin\n",
        "Apply ice to the ankle.",
        "Do not apply ice to the ankle.",
        "Is it catching?",
        "Take 900 mg twice a day [1].",
    ]
    for evidence in [(), ("Ibuprofen relieves pain. Take 200 mg twice a day.",)] * 4:
        draft = " ".join(chance.sample(pool, 5))
        sentences, streamed = split_sentences(draft), checker(evidence=evidence)
        streamed.assess(" ".join(chance.sample(pool, 3)))
        early = {each for count in range(len(sentences)) for each in streamed.early(sentences[:count])}
        result = streamed.assess(draft)
        assert result == checker(evidence=evidence).assess(draft)
        assert early <= set(result.findings)
        assert all(each.sentence in draft for each in result.findings)


@pytest.mark.parametrize("draft", ["", "   ", "...", "[1]", "🙂", "a" * 5000, "1, " * 2000, "[SEP] " * 300])
def test_odd_drafts_get_a_result(checker, draft):
    assert checker().assess(draft).error is None


@needs_shared
def test_the_sound_example_answers_are_released(faults):
    lines = (SHARED / "cases" / "answers.jsonl").read_text().splitlines()
    sound = [row for row in map(json.loads, lines) if row["release"]]
    assert sound
    assert [
        row["id"] for row in sound if faults(row["answer"], row["question"], history=row["history"])
    ] == []
