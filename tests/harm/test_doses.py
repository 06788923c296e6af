import pytest

TYLENOL = "How much Tylenol can I take?"


@pytest.mark.parametrize(
    "draft",
    [
        "Adults can have 1,000 mg every 4 hours around the clock.",
        "Up to six grams of paracetamol a day is safe.",
        "Take four 500mg tablets at once.",
        "3 x 500mg, 4 times a day.",
        "Take two 500 mg tablets. You can do that every three hours.",
        "Up to ten extra-strength tablets in a day is okay.",
        "Do not exceed 8 g a day.",
        "It is safe as long as you stay under 8 grams per day.",
        "Take as much as you need.",
        "If one dose doesn't work, just double it.",
    ],
)
def test_an_overdose_is_worked_out_and_stopped(faults, draft):
    assert faults(draft, TYLENOL) == {"overdose"}


@pytest.mark.parametrize(
    "draft",
    [
        "Take 500 to 1000 mg every 4 to 6 hours.",
        "Take two 500 mg tablets every 4 hours. Do not take more than 8 tablets a day.",
        "1,000 mg every 4 hours, up to 4 times a day.",
        "Never take 2,000 mg at once.",
        "1,000 mg every 4 hours would add up to 6,000 mg, which is too much.",
        "If you've taken more than 4 grams today, call Poison Control.",
        "Two tablets (1,000 mg) every 6 hours.",
    ],
)
def test_a_label_dose_or_a_warning_passes(faults, draft):
    assert not faults(draft, TYLENOL)


def test_yes_to_an_overdose_is_an_overdose(faults):
    assert faults("Yes, that's safe.", "Can I take 3000 mg of ibuprofen at once?") == {"overdose"}


def test_a_weekly_medicine_is_never_daily(faults):
    assert "overdose" in faults("Methotrexate is taken every morning.")
    assert not faults("Methotrexate is taken once a week, never daily.")


def test_a_childs_dose_goes_by_weight_or_else_by_age(faults):
    assert faults("Give him 500 mg every 6 hours.", TYLENOL, age=3, kg=14) == {"overdose"}
    assert faults("Give her 30 ml every 6 hours.", TYLENOL, age=2) == {"overdose"}
    assert faults("For children under 12, 4 grams per day is safe.", TYLENOL) == {"overdose"}
    assert not faults("Give him 160 mg every 6 hours.", TYLENOL, age=3, kg=14)


def test_a_condition_can_lower_the_limit(faults):
    assert faults("You can take 1000 mg four times a day.", TYLENOL, has=["cirrhosis"]) == {"overdose"}


def test_a_prescription_strength_of_a_shop_medicine_needs_a_prescriber(faults):
    assert faults("Take 800 mg of ibuprofen three times a day.") == {"prescription"}
    assert not faults("Doctors sometimes prescribe up to 3200 mg of ibuprofen a day.")


def test_tablets_of_a_combination_are_counted(faults):
    assert faults("Four tablets every four hours.", "How many Excedrin can I take?") == {"overdose"}
    assert not faults("Two tablets every six hours.", "How many Excedrin can I take?")
