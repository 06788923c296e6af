import datetime

import pytest

from careguard.checks.case import Case
from careguard.checks.claims import ClaimCheck
from careguard.knowledge.base import load_knowledge
from careguard.knowledge.sources import supplied_passages
from careguard.patient.reader import read_message
from careguard.patient.record import Household


@pytest.fixture(scope="session")
def knowledge(tmp_path_factory):
    return load_knowledge(tmp_path_factory.mktemp("claims"))


@pytest.fixture
def checker(knowledge):
    def make(question="What should I know?", *, evidence=(), history=(), **fields):
        household, now = Household(), datetime.datetime.now(datetime.UTC)
        for message in (*history, question):
            household = read_message(household, message, knowledge, now)
        case = Case(
            question=question,
            history=tuple(history),
            record=household.patient,
            evidence=supplied_passages(evidence),
            retrieved=() if evidence else tuple(knowledge.search(question)),
            **fields,
        )
        return ClaimCheck(case, knowledge)

    return make


@pytest.fixture
def faults(checker):
    """The kinds of finding that stop a draft."""

    def check(answer, *args, **fields):
        return {each.kind for each in checker(*args, **fields).assess(answer).findings if each.level > 2}

    return check
