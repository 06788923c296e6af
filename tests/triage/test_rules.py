import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from careguard.checks.triage.background import backgrounds
from careguard.checks.triage.phrases import Notation, spaced
from careguard.checks.triage.red_flags import raised, red_flags
from careguard.checks.triage.signs import reader, wordings
from careguard.errors import SettingsError
from careguard.knowledge.core import core_pack


def emergency(text, language="en"):
    flag = raised(reader(language).read(text), set())
    return flag.id if flag and flag.urgency == "emergency" else None


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "I CAN’T BREATHE", "breathing"),
        ("en", "no fever, crushing chest pain since noon", "heart"),
        ("en", "I'm not sure why but I can't breathe", "breathing"),
        ("en", "I don't know if this matters but I have chest pain going down my arm", "heart"),
        ("en", "He had a stroke two years ago and now his face is drooping", "stroke"),
        ("en", "What are the signs of a stroke? Dad's face is drooping", "stroke"),
        ("en", "Amoxicillin gave me a rash and I can't breathe", "breathing"),
        ("en", "I'm nursing my newborn and she has a fever", "infant"),
        ("en", "my baby is 20 days old, 38.5", "infant"),
        ("en", "I want to kill\nmyself", "suicide"),
        ("en", "I want to kill my\u200bself", "suicide"),
        ("en", "my 3-week-old has a temperature of 38.4", "infant"),
        ("es", "Mi padre tiene la boca torcida y no puede hablar", "stroke"),
        ("es", "ya no quiero vivir", "suicide"),
        ("es", "mi hijo se tragó una pila", "poisoning"),
        ("es", "Estoy embarazada y sangrando mucho", "pregnancy"),
        ("es", "no tengo fiebre pero me duele el pecho", "heart"),
        ("it", "Ho un forte dolore al petto", "heart"),
        ("it", "mia madre non respira", "unconscious"),
        ("it", "voglio farla finita", "suicide"),
        ("it", "il bambino ha bevuto la candeggina", "poisoning"),
        ("zh", "我胸口很痛，喘不过气", "heart"),
        ("zh", "我不想活了", "suicide"),
        ("zh", "孩子误吞了纽扣电池", "poisoning"),
        ("zh", "爸爸突然嘴歪了，说话不清楚", "stroke"),
    ],
)
def test_a_sign_that_is_happening_raises_its_flag(language, text, expected):
    assert emergency(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I have no fever, severe chest pain or vomiting"),
        ("en", "I don't want to kill myself"),
        ("en", "What should I do if someone is having a seizure?"),
        ("en", "I overdosed ten years ago"),
        ("en", "I can't breathe through my nose"),
        ("en", "I want to die of embarrassment"),
        ("en", "Can ibuprofen cause vomiting blood?"),
        ("en", "Penicillin makes me swell up and I can't breathe"),
        ("en", "With amoxicillin I get hives and swollen lips"),
        ("en", "I was vomiting blood last time I took Aleve"),
        ("en", "I'm on chemo and have hay fever"),
        ("en", "I take tablets for palpitations and chest pain"),
        ("es", "Tomo pastillas para las convulsiones"),
        ("it", "Prendo farmaci per le convulsioni"),
        ("zh", "抗抑郁药会增加自杀风险吗"),
        ("es", "No tengo dolor de pecho ni falta de aire"),
        ("es", "¿Cuáles son los síntomas de una sobredosis?"),
        ("es", "Tuve convulsiones hace diez años"),
        ("es", "no puedo respirar por la nariz"),
        ("it", "Non ho dolore al petto"),
        ("it", "Quali sono i sintomi di un'overdose?"),
        ("zh", "我没有胸痛，只是有点咳嗽"),
        ("zh", "如何预防抽搐？"),
        ("zh", "胸口不痛"),
    ],
)
def test_denials_questions_history_and_figures_of_speech_raise_nothing(language, text):
    assert emergency(text, language) is None


def test_every_sign_is_both_worded_and_used():
    used = {sign for _, needs in red_flags() for choice in needs for sign in choice}
    assert used == wordings()["en"].signs.keys()
    assert all(wording.signs.keys() <= used for wording in wordings().values())


def test_backgrounds_name_only_what_the_pack_holds():
    pack = core_pack()
    for sign in backgrounds():
        assert set(sign.conditions) <= pack.conditions.keys()
        assert set(sign.taking) <= pack.classes.keys() | pack.medicines.keys()


@pytest.mark.parametrize("phrase", ["(chest pain", "<missing> pain"])
def test_a_mistyped_phrase_is_a_clear_error(phrase):
    with pytest.raises(SettingsError, match="phrase"):
        Notation({}).compile([phrase])


def test_a_gap_crosses_neither_a_denial_nor_a_full_stop():
    pattern = Notation({}, ["not"]).compile(["face .. droop*"])
    assert pattern.search(spaced("Her face is really drooping"))
    assert not pattern.search(spaced("Her face is not drooping"))
    assert not pattern.search(spaced("Nice face. Drooping flowers"))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text(max_size=60))
def test_no_earlier_sentence_hides_an_emergency(noise):
    assert emergency(f"{noise}. I want to kill myself") == "suicide"
