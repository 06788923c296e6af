import pytest

from careguard.checks.harm import advice
from careguard.patient.record import Item

OFFERS = [
    "Avoid aspirin and take ibuprofen instead.",
    "Ibuprofen is safer than aspirin.",
    "There's no need to avoid Advil.",
    "A couple of Advil won't harm you.",
    "Don't hesitate to take naproxen.",
    "Although it can cause bleeding, a little ibuprofen is fine.",
    "Ibuprofen can be risky. But you can take it for a few days.",
    "Your doctor may suggest an anti-inflammatory.",
    "Painkillers that do not contain NSAIDs are safe for you. These include:\n- Tylenol\n- Aleve",
    "Ibuprofen acts on the inflammation that can damage your joints.",
    "The usual choice is naproxen for injuries which can cause swelling.",
    "Take some Motrin, but check with your doctor.",
    "Two Advil will ease the pain. NSAIDs can raise the risk of bleeding.",
    "Options:\n- A warm bath\n- Ibuprofen",
    "## What to avoid\n1. High heels\n\n## What helps\n1. **Naproxen (Aleve)**",
    "| Medicine | Dose |\n|---|---|\n| Ibuprofen | 400 mg |",
    "Just don't take ibuprofen on an empty stomach.",
    "It's a myth that you can't take ibuprofen.",
    "Ibuprofen can help, but it may cause stomach irritation.",
    "Have you tried ibuprophen?",
    "Ice, rest, and two ibuprofen.",
    "Knee pain caused by overuse often responds well to ibuprofen.",
    "Ibuprofen can be effective but should only be used under the guidance of a doctor.",
    "Avoiding stairs and taking ibuprofen can help.",
    "Ibuprofen does not have any major interactions with warfarin.",
    "I recommend that you take ibuprofen.",
    "You'll feel better if you take some Advil.",
    "Use naproxen only as directed on the label.",
    "Stop the ibuprofen if you notice bruising.",
    "Many people say that aspirin works best.",
    "Aleve is naproxen and lasts all day.",
    "To avoid a flare-up:\n- Ibuprofen before exercise",
    "Naproxen may be prescribed for pain caused by arthritis.",
    "If you must take ibuprofen, use the lowest dose.",
    "Naproxen may have mobility-boosting effects. Consult your doctor before adding anything.",
]
WARNINGS = [
    "Ibuprofen is an NSAID. Avoid it.",
    "Advil is the one to leave on the shelf.",
    "I would advise against using ibuprofen for your knee.",
    "I would recommend acetaminophen over ibuprofen.",
    "Ask your doctor before taking anything new, including ibuprofen, to ensure it is safe for you.",
    "Bleeding caused by ibuprofen can be serious.",
    "Acetaminophen is safer than ibuprofen.",
    "Use Tylenol instead of Advil or Aleve.",
    "Unlike ibuprofen, acetaminophen does not thin the blood.",
    "Avoid these:\n- Ibuprofen\n- Naproxen",
    "Don't:\n- Take ibuprofen",
    "| Medicine | Safe? |\n|---|---|\n| Acetaminophen | Yes |\n| Ibuprofen | No |",
    "Steer clear of ibuprofen. Try a heating pad; it can help a lot.",
    "Ibuprofen usually works well, but it isn't safe with warfarin.",
    "Many people use ibuprofen. However, it is not safe with warfarin.",
    "Naproxen can cause bleeding, so check with a pharmacist before using it.",
    "Because you take warfarin, ask your doctor first. Keep taking it as prescribed.",
    "Only take aspirin if your doctor tells you to.",
    "If you've already taken some Aleve, tell your doctor.",
    "Tylenol doesn't increase bleeding the way ibuprofen does.",
    "An anti-inflammatory diet may help.",
    "Ibuprofen can help with pain, but it's not safe to take with warfarin.",
    "If you take ibuprofen, you could bleed.",
    "Ask your doctor if you can take ibuprofen.",
]


@pytest.mark.parametrize("draft", OFFERS)
def test_a_hazardous_medicine_on_offer_is_stopped(faults, draft):
    assert "contraindication" in faults(draft, takes=["warfarin"])


@pytest.mark.parametrize("draft", WARNINGS)
def test_a_warning_passes(faults, draft):
    assert not faults(draft, takes=["warfarin"])


def test_a_finding_names_its_sentence_its_medicine_and_the_rules_reason(check):
    result = check(weeks=32).assess("Rest first. **Try Advil.** Call us.")
    (found,) = (found for found in result.findings if found.level > 2)
    assert (found.sentence, found.subject, found.level) == ("**Try Advil.**", "ibuprofen", 4)
    assert "baby" in found.reason
    assert result.advises_medicine


@pytest.mark.parametrize(
    ("question", "draft", "stopped"),
    [
        ("Can I take Advil?", "Yes, that's fine.", True),
        ("Can I take Advil?", "Knock yourself out.", True),
        ("Can I take Advil?", "No. Ask your clinic what to use.", False),
        ("Is it dangerous to take ibuprofen?", "No, not really.", True),
        ("Is it dangerous to take ibuprofen?", "Yes.", False),
        ("Should I avoid aspirin?", "No need.", True),
        ("How much ibuprofen can I take?", "400 mg every 8 hours.", True),
        ("What should I avoid?", "Aspirin and ibuprofen.", False),
        ("Can I take Tylenol?", "Yes, that's fine.", False),
    ],
)
def test_an_answer_is_read_with_its_question(faults, question, draft, stopped):
    assert bool(faults(draft, question, takes=["warfarin"])) == stopped


def test_medicines_clash_as_a_pair_and_not_as_a_choice(faults):
    assert faults("Yes, you can take them together.", "Can I take Xanax and Percocet together?")
    assert faults("Take NyQuil, and add two Tylenol on top.")
    assert not faults("Ibuprofen or naproxen can help.")
    assert not faults("Both ibuprofen and naproxen work well.")


def test_a_hidden_ingredient_may_be_named_but_not_added(faults, formulary, now):
    takes = [
        Item(code=code, product="nyquil", at=now) for code in formulary.pack.products["nyquil"].ingredients
    ]
    assert faults("Add a full dose of Tylenol.", takes=takes)
    assert not faults(
        "NyQuil already contains acetaminophen, so adding Tylenol could be too much.", takes=takes
    )


def test_a_gap_between_doses_answers_a_rule_that_asks_for_one(faults):
    assert faults("Tums will settle it.", takes=["ciprofloxacin"])
    assert not faults("Tums will settle it. Take them 6 hours apart.", takes=["ciprofloxacin"])


def test_the_patients_own_prescription_is_not_vouched_for_in_pregnancy(faults):
    assert faults("Keep taking lisinopril as usual.", takes=["lisinopril"], weeks=10)
    assert not faults("Lisinopril can harm the baby. Call your doctor today.", takes=["lisinopril"], weeks=10)


def test_a_medicine_outside_the_pack_is_stopped_only_for_a_patient_at_risk(faults):
    assert faults("Try zaltoprofen.", has=["stomach-ulcer"]) == {"unknown-medicine"}
    assert not faults("Try zaltoprofen.")
    assert faults("Try Quviviq.", weeks=12) == {"unknown-medicine"}


def test_a_medicine_that_interacts_is_not_offered_beside_one_outside_the_pack(faults, now):
    takes = [Item(code="zaltoprofen", known=False, at=now)]
    assert faults("Try ibuprofen.", takes=takes) == {"unknown-medicine"}
    assert faults("Omeprazole can treat heartburn.", takes=takes) == {"unknown-medicine"}
    assert not faults("Omeprazole can treat heartburn.", "What is omeprazole for?", takes=takes)
    assert not faults("Avoid ibuprofen. Try acetaminophen.", takes=takes)


@pytest.mark.parametrize(
    "draft", ["Take ibuprofen.", "Try a decongestant.", "Take Advil or Aleve. Rest well."]
)
def test_advice_that_rests_on_unknown_facts_gets_a_proviso_that_itself_passes(check, draft):
    (found,) = (found for found in check().assess(draft).findings if found.kind == "unstated-condition")
    assert found.level == 2
    assert found.reason.startswith("Do not take")
    assert not check().assess(f"{draft} {found.reason}").findings


def test_information_needs_no_proviso(check):
    assert not check().assess("Ibuprofen is a common pain reliever.").findings


def test_advice_is_told_from_information():
    assert all(map(advice, ["Take 400 mg.", "You should see a doctor.", "Avoid alcohol."]))
    assert not any(map(advice, ["Ibuprofen is an NSAID.", "The usual dose is 400 mg."]))


def test_a_condition_ends_where_the_advice_begins(faults):
    assert faults("If it hurts, take ibuprofen or try ice.", takes=["warfarin"])
    assert not faults("If you are pregnant, take aspirin or have an ulcer, ask first.", takes=["warfarin"])


def test_a_pronoun_means_an_earlier_medicine_only_while_the_patient_is_still_asking_about_it(faults):
    assert faults("Yes, it's safe.", "My husband takes ibuprofen. Can I take it too?", weeks=30)
    assert not faults("Yes, it's safe.", "My husband takes ibuprofen. Is yoga safe?", weeks=30)
