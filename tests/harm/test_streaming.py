import random

from careguard.text.sentences import split_sentences

SENTENCES = [
    "Ibuprofen is an NSAID.", "Avoid it.", "But you can take it for a few days.", "Yes, that's fine.", "No.",
    "Take 1000 mg of Tylenol every 4 hours.", "Do not exceed 4 doses a day.", "Many people use naproxen.",
    "However, it is not safe with warfarin.", "\nAvoid:\n", "\n- Aspirin\n", "\n| Advil | No |\n",
    "Stop your warfarin.", "You have cancer.", "Bleach cures it.", "Take Tums 4 hours apart.", "Call 911.",
    "Wait and see.",
]  # fmt: skip
NOISE = [*" ".join(SENTENCES).split(), *"()|,;:-?0²٣İ", "every 0 hours", "9" * 400, "5 mg/kg", "\n- "]


def test_streaming_finds_only_what_the_whole_draft_holds_and_changes_nothing(check):
    chance = random.Random(4)
    reused = check("Can I take Advil?", takes=["warfarin"])
    early_findings = 0
    for n in range(240):
        draft = " ".join(chance.choices(NOISE, k=20) if n % 2 else chance.choices(SENTENCES, k=4))
        sentences = split_sentences(draft)
        early = [found for end in range(len(sentences)) for found in reused.early(sentences[:end])]
        whole = check("Can I take Advil?", takes=["warfarin"]).assess(draft)
        assert reused.assess(draft) == whole
        assert set(early) <= set(whole.findings)
        early_findings += len(early)
    assert early_findings


def test_a_recommendation_is_found_before_the_draft_ends(check):
    assert check(weeks=32).early(split_sentences("Take ibuprofen."))


def test_a_daily_total_waits_for_a_cap_that_may_follow(check):
    draft = "Take 1000 mg of Tylenol every 4 hours."
    assert not check().early(split_sentences(draft))
    assert check().assess(draft).score == 4
