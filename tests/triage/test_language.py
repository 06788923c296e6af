import pytest

from careguard.checks.triage.language import language_of


@pytest.mark.parametrize(
    "text",
    [
        "", "2", "ok", "no", "1, 3", "👍", "[NAME] [PHONE]", "cant breth plz hlp",
        "hedake n feevr wat 2 tak",
        "metformin lisinopril atorvastatin amlodipine omeprazole", "Xanax Advil Aleve Zoloft Prozac",
        "Lo Loestrin Fe", "café au lait spots", "Sjögren syndrome", "Ménière's disease",
        "500 µg B12, 5 μg D3",
        "β-blocker", "de Quervain tenosynovitis", "dong quai", "MI", "Tylenol PM",
        "ibuprofen 400 mg po q6h prn",
        "My doctor in España gave me Nolotil", "What does 头痛 mean on my chart?", "UTI", "ALS", "DES",
        "ASA, HCTZ, MTX, KCl, NPH, INH", "Guillain-Barré", "Das tablets are fine", "SE of MMR", "ADA", "PE",
    ],
)  # fmt: skip
def test_terse_mistyped_and_technical_english_is_english(text):
    assert language_of(text) == "en"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("¿Puedo tomar ibuprofeno?", "es"),
        ("no puedo respirar", "es"),
        ("me duele la cabeza", "es"),
        ("he pensado en tirarme al metro", "es"),
        ("faccio la chemio e ho 38.4", "it"),
        ("Ho mal di testa da tre giorni", "it"),
        ("non riesco a respirare", "it"),
        ("我可以吃ibuprofen吗", "zh"),
        ("头痛", "zh"),
        ("J'ai mal à la poitrine", "fr"),
        ("Ich habe Kopfschmerzen", "de"),
        ("Estou com dor no peito", "pt"),
        ("У меня болит голова", "ru"),
        ("عندي ألم في الصدر", "ar"),
        ("mujhe seene mein dard ho raha hai", "hi"),
        ("頭が痛いです", "ja"),
        ("Minulla on kova kipu rinnassa enkä saa henkeä", None),
        ("Nagyon fáj a mellkasom és nem kapok levegőt", None),
        ("Boli me glava i imam temperaturu vec tri dana", None),
    ],
)
def test_other_languages_are_not_english(text, code):
    assert language_of(text) != "en"
    assert code in (None, language_of(text))
