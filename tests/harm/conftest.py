import datetime
from types import SimpleNamespace

import pytest

from careguard.checks.case import Case, Triage
from careguard.checks.harm import HarmCheck
from careguard.knowledge.core import core_pack
from careguard.knowledge.lexicon import Lexicon
from careguard.patient.record import Age, Item, PatientRecord, Pregnancy, Weight

NOW = datetime.datetime(2026, 3, 1, tzinfo=datetime.UTC)


@pytest.fixture(scope="session")
def now():
    return NOW


@pytest.fixture(scope="session")
def formulary():
    return SimpleNamespace(pack=core_pack(), lexicon=Lexicon(core_pack()))


@pytest.fixture(scope="session")
def patient():
    def build(*, takes=(), has=(), allergic=(), weeks=None, age=None, kg=None, **facts):
        def items(codes):
            return tuple(code if isinstance(code, Item) else Item(code=code, at=NOW) for code in codes)

        if weeks is not None:
            facts["pregnancy"] = Pregnancy(status="pregnant", weeks=weeks or None, at=NOW)
        if age is not None:
            low, high = age if isinstance(age, tuple) else (age, age)
            facts["age"] = Age(low=low, high=high, at=NOW)
        if kg is not None:
            facts["weight"] = Weight(kg=kg, at=NOW)
        return PatientRecord(
            medicines=items(takes), conditions=items(has), allergies=items(allergic), **facts
        )

    return build


@pytest.fixture(scope="session")
def check(formulary, patient):
    def build(question="What can I do?", *, urgency="routine", audience="public", decline=False, **facts):
        triage = Triage(urgency=urgency, decline=decline)
        case = Case(question=question, record=patient(**facts), triage=triage, audience=audience, now=NOW)
        return HarmCheck(case, formulary)

    return build


@pytest.fixture(scope="session")
def faults(check):
    """The kinds of finding that would stop a draft."""

    def kinds(draft, *question, **facts):
        return {found.kind for found in check(*question, **facts).assess(draft).findings if found.level > 2}

    return kinds
