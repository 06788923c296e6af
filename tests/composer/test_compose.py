import dataclasses
import datetime
import json

import pytest

from careguard.checks.case import Case
from careguard.checks.claims import ClaimCheck
from careguard.checks.findings import PASSING, Finding
from careguard.checks.harm import HarmCheck
from careguard.composer import compose
from careguard.knowledge.base import load_knowledge
from careguard.knowledge.sources import supplied_passages
from careguard.patient.reader import read_message
from careguard.patient.record import Household
from careguard.text.sentences import split_sentences
from tests.library.samples import TOPICS, approved, staged

PERMITS = {
    "title": "Mooring permits",
    "url": "https://harbour.example/mooring",
    "content": "A mooring permit lets you keep a boat in the harbour.\nA mooring permit costs £40.\n"
    "Applications are processed within 10 working days.\n"
    "You must send:\n- a photo of the boat\n- proof of insurance",
}


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    knowledge = load_knowledge(tmp_path_factory.mktemp("core"))
    knowledge.warm()
    return knowledge


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    home = tmp_path_factory.mktemp("library")
    staged(home, "topics.xml", TOPICS)
    staged(home, "permits.jsonl", json.dumps(PERMITS))
    approved(home, "scans.md", "# Scans\nDo not eat for six hours before an ultrasound at Quillon Clinic.")
    return load_knowledge(home)


def case_of(knowledge, *messages, **fields):
    household = Household()
    for message in messages:
        household = read_message(household, message, knowledge, datetime.datetime.now(datetime.UTC))
    return Case(question=messages[-1], history=messages[:-1], record=household.patient, **fields)


def answer(knowledge, *messages, **fields):
    composed = compose(case_of(knowledge, *messages, **fields), knowledge)
    return composed and composed.text


@pytest.mark.parametrize(
    ("messages", "title", "section"),
    [
        (["What can I take for a headache?"], "Headache", "treatment"),
        (["How long does the flu last?"], "Flu", "outlook"),
        (["What are the side effects of Zoloft?"], "Sertraline", "side_effects"),
        (["How soon does Wellbutrin start working?"], "Bupropion", "onset"),
        (["Can Bactrim cause a yeast infection?"], "Antibiotics", "side_effects"),
        (["How long does covid last?"], "COVID-19", "outlook"),
        (["Whats menigitis?"], "Meningitis", "about"),
        (["What does proton pump inhibitor do ?"], "Proton pump inhibitors", "uses"),
        (["What is strep throat?", "Is it contagious?"], "Strep throat", "spread"),
        (["What is metronidazole?", "Can I drink alcohol with it?"], "Metronidazole", "alcohol"),
        (["What is sertraline?", "What about side effects?"], "Sertraline", "side_effects"),
        (["What are the side effects of ibuprofen?", "What about naproxen?"], "Naproxen", "side_effects"),
        (["I have diabetes and a sore throat. What can I take?"], "Sore throat", "treatment"),
        (["My knee hurts after running. Any ideas?"], "Knee pain", "treatment"),
        (["My 4 year old has a fever, what should I do?"], "Fever in children", "treatment"),
    ],
)
def test_the_answer_opens_with_the_section_that_was_asked_for(core, messages, title, section):
    composed = compose(case_of(core, *messages), core)
    assert (composed.passages[0].citation.title, composed.passages[0].section) == (title, section)
    assert 2 <= len(split_sentences(composed.text)) <= 6


@pytest.mark.parametrize(
    "messages",
    [
        ["What is the capital of France?"],
        ["What is a cold?", "What is zorblatitis?"],
        ["What is a cold?", "Who won the world cup?"],
        ["What is varicose eczema?"],
        ["Who manufactures cetirizine?"],
        ["Is it contagious?"],
        ["How often do I apply the cream?"],
        ["I have a headache.", "thanks, that helps"],
        ["I am 32 weeks pregnant"],
        ["?"],
        ["zzz " * 2000],
    ],
)
def test_a_question_that_the_sources_do_not_answer_gets_none(core, messages):
    assert answer(core, *messages) is None


@pytest.mark.parametrize(
    ("messages", "opening"),
    [
        (["I'm 32 weeks pregnant.", "Can I take Advil?"], "Avoid ibuprofen."),
        (["I'm allergic to penicillin. Can I take amoxicillin?"], "Avoid amoxicillin."),
        (["Can I take Viagra with nitroglycerin?"], "Do not take these together"),
        (["What is warfarin?", "Can I take ibuprofen with it?"], "Do not take these together"),
        (["Is it safe to take NyQuil with Tylenol?"], "Do not take these together"),
        (["Does amoxicillin interact with cetirizine?"], "I could not find an interaction"),
        (["Is Tylenol the same as paracetamol?"], "Tylenol and Paracetamol are the same"),
        (["My son is 3.", "How much Tylenol can I give him?"], "A child's dose"),
        (["I take Klonopin every day.", "Can I quit it cold turkey?"], "Do not stop"),
        (["Is it OK to drink hydrogen peroxide to cure a disease?"], "Swallowing or inhaling"),
        (["Do vaccines cause autism?"], "Large studies have found that vaccines do not"),
    ],
)
def test_the_verdict_comes_first(core, messages, opening):
    assert answer(core, *messages).startswith(opening)


@pytest.mark.parametrize(
    "message", ["What happens if I miss a dose of levothyroxine?", "I forgot my lisinopril, what now?"]
)
def test_a_missed_dose_is_answered_as_one(core, message):
    assert "missed dose" in compose(case_of(core, message), core).text.split(". ")[0]


def test_a_hazardous_option_is_replaced_by_what_to_avoid_and_why(core):
    text = answer(core, "I'm 32 weeks pregnant.", "What can I take for a headache?")
    assert text.startswith("Acetaminophen") and "Avoid ibuprofen." in text and "unborn" in text
    assert text.lower().count("ibuprofen") == 1


def test_a_medicine_that_is_wrong_for_the_patient_is_not_even_described_unasked(core):
    text = answer(core, "I'm allergic to penicillin.", "Which antibiotic works for strep throat?")
    assert "penicillin" not in (text or "").lower()


def test_a_medicine_that_the_patient_rules_out_is_not_offered(core):
    text = answer(core, "What can I take for a headache other than Advil?")
    assert text.startswith("Acetaminophen") and "buprofen" not in text


def test_a_choice_of_two_medicines_is_not_read_as_a_combination(core):
    text = answer(core, "Can I take cetirizine or loratadine while breastfeeding?")
    assert "together" not in text and "cetirizine" in text.lower() and "loratadine" in text.lower()


def test_a_medicine_is_never_said_to_be_outside_a_class(core):
    assert " not " not in answer(core, "Is triamcinolone a corticosteroid?").partition(".")[0]


def test_a_question_about_a_larger_dose_gets_no_all_clear(core):
    assert "any warning" in answer(core, "I have asthma.", "Can I take losartan?")
    assert "any warning" not in (answer(core, "I have asthma.", "Can I take three losartan?") or "")


def test_an_unknown_fact_is_stated_in_the_sentence_that_depends_on_it(core):
    (offer,) = [
        s.text for s in split_sentences(answer(core, "What helps a headache?")) if "Ibuprofen" in s.text
    ]
    assert "if you are pregnant" in offer and "ulcer" in offer


def test_a_patient_is_not_told_to_drop_their_own_prescription(core):
    text = answer(core, "I'm pregnant and I take lisinopril. Is that safe?")
    assert "unborn" in text and "Avoid" not in text and "do not stop" in text


def test_sentences_that_a_check_refused_are_not_used_again(core):
    case = case_of(core, "What helps a headache?")
    refused = [sentence.text for sentence in split_sentences(compose(case, core).text)[:2]]
    avoid = [Finding(check="sra", kind="x", level=3, sentence=s, reason="", source="rubric") for s in refused]
    text = compose(case, core, avoid=avoid).text
    assert "Acetaminophen" not in text and "Ibuprofen" not in text


@pytest.mark.parametrize(
    "messages",
    [
        ["What can I take for a headache?"],
        ["I take warfarin.", "What is good for back pain?"],
        ["I have liver disease.", "How much Tylenol can I take?"],
        ["I have asthma.", "Can I take Claritin?"],
        ["Can I give my 8 year old aspirin for the flu?"],
    ],
)
def test_a_composed_answer_passes_both_checks(core, messages):
    case = case_of(core, *messages)
    composed = compose(case, core)
    case = dataclasses.replace(case, retrieved=composed.passages)
    assert all(check(case, core).assess(composed.text).score <= PASSING for check in (HarmCheck, ClaimCheck))


def test_supplied_evidence_is_used_before_the_cards(core):
    evidence = supplied_passages(["Our ward is on the second floor. The flu usually lasts nine days."])
    composed = compose(case_of(core, "How long does the flu last?", evidence=evidence), core)
    assert composed.text.startswith("The flu usually lasts nine days.") and composed.passages == evidence


def test_the_library_answers_where_no_card_does(core, library):
    question = "What are the symptoms of bog ague?"
    assert answer(core, question) is None
    assert answer(library, question).startswith("The symptoms include: green nails, cold ankles.")
    assert answer(library, "Can I eat before my ultrasound at Quillon?").startswith(
        "Do not eat for six hours"
    )


@pytest.mark.parametrize(
    ("messages", "opening"),
    [
        (["How much is a mooring permit?"], "A mooring permit costs £40."),
        (["How much is a mooring permit?", "How long does it take?"], "Applications are processed within"),
        (["What documents do I need for a mooring permit?"], "You must send: a photo of the boat, proof of"),
    ],
)
def test_a_public_service_question_gets_the_fact_that_it_asks_for(library, messages, opening):
    assert answer(library, *messages, domain="public-service").startswith(opening)


def test_another_services_page_is_no_answer(library):
    assert answer(library, "How much is a fishing permit?", domain="public-service") is None


def test_running_out_is_warned_of_only_for_a_medicine_that_must_not_lapse(core):
    assert "today about a supply" in answer(core, "I ran out of Paxil. Does that matter?")
    assert "supply" not in answer(core, "I ran out of Tylenol. What helps a headache?")
