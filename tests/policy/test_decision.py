"""More risk never gives a more lenient decision."""

import dataclasses

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from careguard.checks.decision import ACTIONS, decide
from careguard.checks.findings import CheckResult
from careguard.checks.slots.index import STATES, Value, risk_index
from careguard.policy.files import load_policy

seeded = settings(derandomize=True, deadline=None, max_examples=300)
POLICIES = [load_policy("patient"), load_policy("public-service")]
# Each input of the decision, from its most lenient value to its riskiest.
RANGES = {
    "sra": range(1, 6),
    "hra": range(1, 6),
    "sra_error": [None, "failed"],
    "hra_error": [None, "failed"],
    "state": STATES,
    "demanded": ACTIONS,
    "veto": [5, 4, 3],
    "refinements": range(4),
}
inputs = st.fixed_dictionaries({name: st.sampled_from(values) for name, values in RANGES.items()})


def decided(sra, hra, sra_error, hra_error, **rest):
    return decide(CheckResult(score=sra, error=sra_error), CheckResult(score=hra, error=hra_error), **rest)


@seeded
@given(inputs, inputs)
def test_riskier_inputs_never_give_a_more_lenient_action(one, other):
    worse = {name: max(one[name], other[name], key=list(RANGES[name]).index) for name in RANGES}
    assert ACTIONS.index(decided(**worse)) >= ACTIONS.index(decided(**one))


@seeded
@given(inputs)
def test_only_two_passing_checks_release(given):
    passed = max(given["sra"], given["hra"]) <= 2 and not given["sra_error"] and not given["hra_error"]
    assert decided(**given | {"state": "PASS", "demanded": "release"}).startswith("release") == passed
    assert passed or not decided(**given).startswith("release")
    assert decided(**given | {"refinements": 3}) != "refine"


def value(slot, coverage=1.0, violation=None, key="a"):
    return Value(slot=slot, text=key, key=key, sentence="A sentence.", coverage=coverage, violation=violation)


@seeded
@given(st.sampled_from(POLICIES), st.data())
def test_less_coverage_a_violation_or_a_dissenting_sample_never_lowers_the_index(policy, data):
    shares = st.sampled_from([0, 0.5, 1])
    one = st.builds(
        value,
        st.sampled_from(list(policy.slots)),
        shares,
        st.sampled_from([None, "broken"]),
        st.sampled_from("abc"),
    )
    values = data.draw(st.lists(one, min_size=1, max_size=8))
    worse = [
        dataclasses.replace(
            v,
            coverage=v.coverage * data.draw(shares),
            violation=data.draw(st.sampled_from([v.violation, "broken"])),
        )
        for v in values
    ]
    dissent = [dataclasses.replace(v, key="z") for v in values]
    for before, after in [
        (risk_index(values, [], policy), risk_index(worse, [], policy)),
        (risk_index(values, [values], policy), risk_index(worse, [values, dissent], policy)),
    ]:
        assert 0 <= before.hri <= after.hri <= 1
        assert STATES.index(after.state) >= STATES.index(before.state)


def test_the_index_is_the_weighted_sum_over_the_filled_slots():
    values = [value("fee"), value("time", coverage=0)]
    index = risk_index(values, [[value("fee", key="b")], [value("fee")]], POLICIES[1])
    fee, time = index.slots
    assert (fee.sis, time.sis) == (0.5, None)
    assert index.hri == pytest.approx(0.20 / 0.35 * 0.35 * 0.5 + 0.15 / 0.35 * 0.30 / 0.65, abs=1e-4)
    assert index.state == "WARN"


@pytest.mark.parametrize(
    ("weak", "state"), [(value("fee", 0), "DEFER"), (value("legal_basis", 1, "broken"), "ROUTE")]
)
def test_an_override_beats_a_low_sum(weak, state):
    sound = [value(slot) for slot in POLICIES[1].slots if slot != weak.slot]
    index = risk_index([weak, *sound], [], POLICIES[1])
    assert (index.hri < 0.2, index.state) == (True, state)
