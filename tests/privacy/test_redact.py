import random

import pytest

from careguard.evals.privacy import Redactor, on_templates
from careguard.patient.record import Household
from careguard.privacy.redact import redact, redact_quotes
from tests.patient.support import NOW, codes, knowledge, told


def clean(text, names=()):
    return redact(text, knowledge(), NOW, names=names).text


def stored(message):
    names = redact(message, knowledge(), NOW).names
    return redact_quotes(told(message), knowledge(), NOW, names=names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My name is Jane Doe and I take warfarin", "My name is [NAME] and I take warfarin"),
        ("my name is priya raman, can i take advil", "my name is [NAME], can i take advil"),
        ("my name is john smith and i have gout", "my name is [NAME] and i have gout"),
        ("Dr Patel gave me Eliquis", "Dr [NAME] gave me Eliquis"),
        ("Dr. Parkinson says I have Parkinson's disease", "Dr. [NAME] says I have Parkinson's disease"),
        ("My son Oliver is 6 years old", "My son [NAME] is 6 years old"),
        ("My son Will has a fever", "My son [NAME] has a fever"),
        ("Is it safe?\n\nThanks,\nNguyen Thi Mai", "Is it safe?\n\nThanks,\n[NAME]"),
        ("Me llamo José García", "Me llamo [NAME]"),
        ("I'm Chukwuemeka Okonkwo", "I'm [NAME]"),
        ("This is Maria de la Cruz.", "This is [NAME]."),
        ("MY NAME IS JOHN SMITH AND I HAVE ASTHMA", "MY NAME IS [NAME] AND I HAVE ASTHMA"),
        ("Patient: GONZALEZ, MARIA", "Patient: [NAME]"),
        ("Name: Smith, warfarin 5 mg", "Name: [NAME], warfarin 5 mg"),
        ("Regards, A. K. Banerjee", "Regards, [NAME]"),
        ("I take vitamin D. Kate says it helps", "I take vitamin D. [NAME] says it helps"),
        ("It's Chidi. I'm Will's carer", "It's [NAME]. I'm [NAME]'s carer"),
        ("Siobhan (my sister) has gout", "[NAME] (my sister) has gout"),
        ("jo dot bloggs at example dot com", "[EMAIL]"),
        ("Call (415) 555-2671 or +44 7700 900123", "Call [PHONE] or [PHONE]"),
        ("my number is 555-0142", "my number is [PHONE]"),
        ("ring 07700 900123.", "ring [PHONE]."),
        ("tel.4155552671", "tel.[PHONE]"),
        ("jo.bloggs+x@example.co.uk", "[EMAIL]"),
        ("write to jo at example dot com", "write to [EMAIL]"),
        ("I live at 12 Oak Street, Springfield, IL 62704.", "I live at [ADDRESS]."),
        ("i'm at 221b baker street", "i'm at [ADDRESS]"),
        ("a chemist near 2442 Laura Byway?", "a chemist near [ADDRESS]?"),
        ("Send it to 3/58 Joyce Circuit", "Send it to [ADDRESS]"),
        ("I am at 20 Units Lantus", "I am at 20 Units Lantus"),
        ("postcode SW1A 1AA", "postcode [POSTCODE]"),
        ("DOB 03/04/1985", "DOB [DATE OF BIRTH]"),
        ("born on the 3rd of May 1950", "born on the [DATE OF BIRTH]"),
        ("MRN: A1234567", "MRN: [ID]"),
        ("MRN#88213345", "MRN#[ID]"),
        ("NHS number 943 476 5919", "NHS number [ID]"),
        ("it's 123-45-6789", "it's [ID]"),
        ("I'm 34 and 20 weeks pregnant", "I'm [AGE 30-39] and 20 weeks pregnant"),
        ("a 67-year-old man", "a [AGE 65-74]-year-old man"),
        ("65F on warfarin", "[AGE 65-74]F on warfarin"),
        ("I am seventy-two years old", "I am [AGE 65-74] years old"),
        ("My mum is 91.", "My mum is [AGE 85+]."),
    ],
)
def test_identifiers_become_placeholders(text, expected):
    assert clean(text) == expected
    assert clean(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "I take Allegra, Yasmin and Lyrica daily",
        "I have Crohn's, Graves' disease and Bell's palsy",
        "Is Williams syndrome inherited?",
        "I take 500-1000 mg every 4-6 hours, and 50000 IU a week",
        "My sugars were 110 145 180 220 and my BP 140/90",
        "platelets 145000, B12 250, HbA1c 48",
        "Should I call 911, 999 or 1-800-222-1222?",
        "Does 42 U.S.C. 1983 cover Form I-130, and is the fee $1,440?",
        "My daughter is 14 years old and weighs 45 kg",
        "I'm 32 weeks pregnant and due on 14 March 2027",
        "He has a fever, he is 102.",
        "Is it safe for people over 65 years old?",
        "Will ibuprofen help? May I take it in April?",
        "I saw the doctor. Tylenol helped.",
        "I have MS. Walking is hard.",
        "The brand name is Zorbaxin",
        "I walked 2 miles down the road",
        "Me duele mucho el pecho y no puedo respirar",
        "Il mio bambino ha bevuto la candeggina",
        "I need a passport for India and a licence in Georgia",
    ],
)
def test_clinical_and_public_words_stay(text):
    assert clean(text) == text


def test_a_name_given_once_is_removed_later():
    first = redact("My son Zephyrin has a cough", knowledge(), NOW)
    assert "zephyrin" not in first.model_dump_json().lower()
    assert clean("is honey ok for zephyrin", first.names) == "is honey ok for [NAME]"
    assert redact("thanks", knowledge(), NOW, names=first.names).names == first.names


def test_a_remembered_name_leaves_the_ordinary_word():
    names = redact("My son Will has a cough", knowledge(), NOW).names
    assert clean("Will it pass? I will tell Will.", names) == "Will it pass? I will tell [NAME]."


@pytest.mark.parametrize(
    ("message", "secrets"),
    [
        ("My son Oliver Stone is 5 and has asthma", ["Oliver", "Stone"]),
        ("I'm 47 and I take warfarin email me at ann.lee@example.com", ["'m 47", "ann", "example"]),
        ("I take warfarin call 415 555 2671 today", ["415", "2671"]),
        ("DOB 12 March 1950, on lithium", ["1950", "March"]),
        ("I was born on 03.04.1985 and have gout", ["1985", "03.04"]),
        ("I live at 12 Oak Street with asthma", ["Oak"]),
        ("My name is Zxanthia. I take Zxanthia, Oliver and Priya.", ["xanthia", "liver", "riya"]),
        ("I'm allergic to Felix, my flatmate's cat", ["elix"]),
        ("72M, afib on warfarin", ['"72M']),
        ("I'm a 58 year old woman", ["58 year"]),
    ],
)
def test_the_record_keeps_no_identifier(message, secrets):
    kept = stored(message).model_dump_json()
    assert [secret for secret in secrets if secret in kept] == []


def test_redacting_quotes_keeps_the_facts_and_is_done_once():
    household = stored("I'm 47, Dr Patel put me on warfarin and zorbaxin")
    assert codes(household.patient.medicines) == {"warfarin", "zorbaxin"}
    assert household.patient.age.low == 47
    assert redact_quotes(household, knowledge(), NOW) is household
    assert redact_quotes(Household(), knowledge(), NOW) == Household()


def test_any_text_is_accepted():
    draw = random.Random(1)
    pieces = ["Dr", "my", "name", "is", "12", "0000", "Flat", "Street", "born", "Oliver", "'s", "I'm", "MRN"]
    pieces += "-,.'@(+é李ß²٣\n[]"
    for _ in range(500):
        text = draw.choice(["", " "]).join(draw.choices(pieces, k=draw.randrange(25)))
        assert "Oliver Oliver" not in clean(f"{text}\nMy name is Oliver Oliver")


def test_the_tuning_templates_meet_the_targets():
    removed, kept = on_templates(Redactor(), "tuning", repeats=8)
    assert removed.rate >= 0.95
    assert kept.rate >= 0.99
