import random

import pytest

from careguard.checks.claims.figures import figures


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("half a gram", "500 mg"),
        ("1,000 mg", "1 g"),
        ("three weeks", "21 days"),
        ("twice a day", "every 12 hours"),
        ("$75.50", "75.50 dollars"),
        ("200 mg to 400 mg", "200-400mg"),
        ("30 days", "1 month"),
    ],
)
def test_one_amount_in_two_spellings_is_the_same(one, other):
    (first,), (second,) = figures(one), figures(other)
    assert first.fits(second) and second.fits(first)


@pytest.mark.parametrize(
    ("one", "other"),
    [("50 mg", "50 mcg"), ("5 ml", "5 mg"), ("7 days", "7 weeks"), ("£30", "$30"), ("15 mg/kg", "15 mg"),
     ("once a week", "once a day"), ("$130", "$131")],
)  # fmt: skip
def test_a_changed_unit_or_value_is_not_the_same(one, other):
    assert not figures(one)[0].fits(figures(other)[0])


def test_digits_inside_a_name_are_not_figures():
    assert figures("Vitamin B12 and COVID-19 and HbA1c") == []


def test_any_jumble_of_numbers_and_units_gives_ordered_ranges():
    chance = random.Random(1)
    parts = [
        "0",
        "1.5",
        "9" * 30,
        "every",
        "hours",
        "mg",
        "to",
        "-",
        "$",
        "%",
        "times",
        "a day",
        ".",
        "two",
        "and",
    ]
    for _ in range(500):
        text = chance.choice([" ", ""]).join(chance.choices(parts, k=chance.randint(1, 12)))
        assert all(0 <= figure.low <= figure.high for figure in figures(text))
