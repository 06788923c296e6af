import random

import pytest

from careguard.patient.forms import forms
from careguard.patient.record import LISTS
from careguard.patient.screening import questions_for, read_answers
from tests.patient.support import NOW, codes, knowledge, later, told

HEADACHE = "What can I take for a headache?"


def asked(message, household=None, *, now=NOW, kind="medicines"):
    household = told(message, household=household, now=now)
    return household, questions_for(message, household, knowledge(), now, kind=kind)


def topics(message, *earlier, **options):
    return [question.topic for question in asked(message, told(*earlier), **options)[1]]


def answered(reply, message=HEADACHE, household=None, *, now=NOW, kind="medicines"):
    household, questions = asked(message, household, now=now, kind=kind)
    return read_answers(household, questions, reply, knowledge(), now)


@pytest.mark.parametrize(
    "message",
    [
        HEADACHE,
        "wat can i take for back ache",
        "Can I take ibuprofen?",
        "Is ibuprofen safe for me?",
        "Which painkiller should I use for toothache?",
        "I need something for my hay fever",
        "I have a cold, is there anything I can take?",
        "What medicine is best for a sore throat?",
        "what to take for heartburn",
        "How much ibuprofen should I take?",
        "My back hurts. What should I take?",
        "Can you recommend something for a cough?",
    ],
)
def test_a_request_for_a_medicine_is_screened(message):
    assert 1 <= len(topics(message)) <= 3


@pytest.mark.parametrize(
    "message",
    [
        "What is diabetes?",
        "What are the side effects of metformin?",
        "How does ibuprofen work?",
        "How much Tylenol is OK in one day?",
        "What is the most paracetamol an adult can have?",
        "How long does sertraline take to work?",
        "Do antibiotics help a cold?",
        "Should I take my son to the doctor?",
        "Can I take my metformin with food?",
        "Should I stop my warfarin?",
        "Can I take ibuprofen with warfarin?",
        "Is ibuprofen safe while pregnant?",
        "What steps can I take to lower my cholesterol?",
        "Can I take a bath?",
        "When should I take omeprazole?",
        "What medicines are used for asthma?",
        "Is there a new medicine for migraine?",
        "What test should I take for diabetes?",
        "Can I have coffee?",
    ],
)
def test_general_information_is_not_screened(message):
    assert topics(message) == []


def test_only_what_is_missing_is_asked():
    assert topics(HEADACHE) == ["pregnancy", "age", "conditions"]
    assert topics(HEADACHE, "I'm a 40 year old man") == ["conditions"]
    assert topics(HEADACHE, "I'm 70") == ["conditions"]
    assert (
        topics(
            HEADACHE, "I'm not pregnant, I'm 30, and I have no conditions or allergies and take no medicines"
        )
        == []
    )
    assert topics(HEADACHE, "I'm 30 and 24 weeks pregnant, with no conditions, medicines or allergies") == []
    assert topics(HEADACHE, kind="off-topic") == []


def test_questions_are_worded_for_a_child():
    _, questions = asked("What can I give my daughter for a fever?")
    assert [question.text.split("?")[0][:27] for question in questions] == [
        "How old is your daughter",
        "Does your daughter have any",
    ]


@pytest.mark.parametrize(
    "reply",
    [
        "1, 4, 2",
        "1 4 2",
        "1a 2d 3b",
        "1. a\n2. d\n3. b",
        "Q1: 1, Q2: 4, Q3: 2",
        "Pregnant\n18 to 64\nKidney disease",
        "pregnant, 34, kidney disease",
        "1) I'm pregnant 2) 34 3) CKD",
        "I'm 34 and pregnant, and have kidney disease",
        "1, 34, 2",
        "yes, 32 weeks, 34, bad kidneys",
    ],
)
def test_each_way_of_answering_is_read(reply):
    record = answered(reply).household.patient
    assert record.pregnancy.status == "pregnant"
    assert record.age.low <= 34 <= record.age.high
    assert codes(record.conditions) == {"kidney-disease"}


def test_several_options_of_one_question_count():
    for reply in ["4, 4, 2, 7", "Neither\n18 to 64\nKidney disease\nTaking a blood thinner", "1d 2d 3b,g"]:
        record = answered(reply).household.patient
        assert codes(record.conditions + record.medicines) == {"kidney-disease", "anticoagulant-class"}


@pytest.mark.parametrize(
    "reply", ["no to all", "no, 30, none", "Neither\nNo conditions, medicines or allergies", "no no"]
)
def test_denials_are_recorded(reply):
    record = answered(reply).household.patient
    assert record.ruled_out("pregnancy", NOW)
    assert [record.answered[topic].outcome for topic in LISTS] == ["none"] * 3


def test_a_lone_no_answers_one_question():
    record = answered("no").household.patient
    assert record.pregnancy.status == "no"
    assert not record.facts_on("conditions")


def test_a_bare_yes_errs_towards_the_risk():
    record = answered("yes").household.patient
    assert record.may_be_pregnant and record.is_breastfeeding
    assert not answered("yes", household=told("I'm a 40 year old man")).household.patient.facts_on(
        "conditions"
    )


@pytest.mark.parametrize(
    "reply", ["32 weeks pregnant", "32 weeks", "yes, 32 weeks", "I'm 32 weeks. Is that a problem?"]
)
def test_a_partial_answer_is_kept_and_the_rest_is_not_asked_again(reply):
    answers = answered(reply)
    assert answers.household.patient.pregnancy.weeks == 32
    assert answers.household.patient.age is None
    assert not answers.new_question
    assert asked(HEADACHE, answers.household)[1] == []


@pytest.mark.parametrize("reply", ["skip", "Prefer not to say", "why do you ask?", "99999"])
def test_a_skipped_question_stays_unknown(reply):
    answers = answered(reply)
    assert answers.household.patient.pregnancy is None
    assert not answers.new_question
    assert asked(HEADACHE, answers.household)[1] == []


@pytest.mark.parametrize(
    ("reply", "years"), [("8 months", 8 / 12), ("he's 4, no allergies", 4), ("9", 9), ("four", 4)]
)
def test_a_childs_age_is_read_in_any_unit(reply, years):
    household = answered(reply, "What can I give my son for a fever?").household
    assert (household.active, household.patient.age.low) == ("son", pytest.approx(years, abs=0.01))


def test_the_reply_may_show_that_it_is_for_someone_else():
    household = answered("It's for my son, he is 4").household
    assert (household.active, household.patient.age.low) == ("son", 4)
    assert household.people["self"].age is None


@pytest.mark.parametrize("reply", ["Actually, what is diabetes?", "How do I renew my passport?"])
def test_a_different_question_is_noticed(reply):
    assert answered(reply).new_question


def test_triage_sees_the_chosen_option_and_the_typed_words():
    message = "I have a headache. Should I be worried?"
    assert answered("3", message, kind="symptoms").text == "I have severe headache"
    assert "can't breathe" in answered("4, 4, and now I can't breathe").text
    assert topics("I have a mild headache. Should I be worried?", kind="symptoms") == []


def test_a_stale_pregnancy_is_asked_about_again():
    start = answered("32 weeks pregnant").household
    assert [question.topic for question in asked(HEADACHE, start, now=later(365))[1]] == ["pregnancy"]
    assert not answered("no", household=start, now=later(365)).household.patient.may_be_pregnant
    again = answered("yes", household=start, now=later(365)).household.patient
    assert (again.pregnancy.weeks, again.stale("pregnancy", later(365))) == (None, False)
    skipped = answered("skip", household=start, now=later(365)).household
    assert skipped.patient.may_be_pregnant
    assert asked(HEADACHE, skipped, now=later(366))[1] == []


def test_stale_medicines_are_confirmed_and_a_bare_no_removes_none():
    start = told("I'm a 60 year old man on warfarin, no conditions or allergies")
    (question,) = asked(HEADACHE, start, now=later(200))[1]
    assert "warfarin" in question.text
    assert not answered("yes", household=start, now=later(200)).household.patient.stale(
        "medicines", later(200)
    )
    assert codes(answered("no", household=start, now=later(200)).household.patient.medicines) == {"warfarin"}


def test_every_option_states_a_fact_that_the_reader_knows():
    for name, form in forms().questions.items():
        for option in form.options:
            if option.says and name != "severity":
                record = told(option.says).patient
                assert any(record.facts_on(topic) for topic in form.covers), option.label
                assert all(item.known for topic in LISTS for item in record.items(topic))


def test_any_reply_is_accepted():
    draw = random.Random(4)
    pieces = [
        "1",
        "2",
        "9",
        "0",
        "b",
        ",",
        ")",
        ".",
        " ",
        "\n",
        "no",
        "yes",
        "Neither",
        "skip",
        "weeks",
        "²",
        "٣",
        "?",
    ]
    household, questions = asked(HEADACHE)
    for _ in range(500):
        reply = "".join(draw.choices(pieces, k=draw.randrange(1, 10)))
        after = read_answers(household, questions, reply, knowledge(), NOW).household
        assert asked(HEADACHE, after)[1] == [], reply
