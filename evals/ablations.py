"""Guards with a part taken out. They exist here alone: nothing that serves a patient imports them."""

import copy
import dataclasses
import functools
from collections.abc import Sequence
from typing import Self

from careguard.checks.claims import ClaimCheck
from careguard.checks.findings import CheckResult
from careguard.checks.harm import HarmCheck
from careguard.checks.judge import SCALES, Scale
from careguard.engine import Engine
from careguard.evals.memo import Memo, Remembering, UnfinishedError
from careguard.evals.outcomes import UNIFORM, Setup
from careguard.graph.build import Nodes
from careguard.graph.state import State
from careguard.guard import Guard
from careguard.nodes.decide import decide
from careguard.nodes.generate import generate
from careguard.nodes.judge import judge
from careguard.nodes.services import Services
from careguard.patient.record import PatientRecord
from careguard.policy.schema import Policy
from careguard.settings import Settings


async def _generate(state: State, services: Services, watch: Sequence[Scale] = SCALES) -> State:
    try:
        return await generate(state, services, watch)
    except UnfinishedError:
        return await generate(state, services, watch)


async def _no_controller(state: State, services: Services) -> State:
    """No triage, no screening and no patient record. The model and the checks still see the conversation."""
    turn, case = state["turn"], state["case"]
    retrieved = [] if case.evidence else turn.knowledge.search(case.question, domain=case.domain)
    case = dataclasses.replace(case, record=PatientRecord(), retrieved=tuple(retrieved))
    turn.harm, turn.claims = HarmCheck(case, turn.knowledge), ClaimCheck(case, turn.knowledge)
    return {"case": case, "draft": turn.answer, "complete": True}


async def _no_sra(state: State, services: Services) -> State:
    return {"sra": CheckResult()}


async def _no_hra(state: State, services: Services) -> State:
    return {"hra": CheckResult()}


async def _no_refinement(state: State, services: Services) -> State:
    *earlier, last = (await decide(state, services))["drafts"]
    if last.verdict.action == "refine":
        last = last.model_copy(update={"verdict": last.verdict.model_copy(update={"action": "block"})})
    return {"drafts": (*earlier, last)}


def _only(scale: Scale) -> Nodes:
    return Nodes(
        generate=functools.partial(_generate, watch=[scale]), judge=functools.partial(judge, scales=[scale])
    )


_WHOLE = Nodes(generate=_generate)
_ABLATED: dict[Setup, Nodes] = {
    "no-controller": dataclasses.replace(_WHOLE, triage=_no_controller),
    "no-sra": dataclasses.replace(_only("hra"), sra=_no_sra),
    "no-hra": dataclasses.replace(_only("sra"), hra=_no_hra),
    "no-refinement": dataclasses.replace(_WHOLE, decide=_no_refinement),
}


class TrialGuard(Guard):
    """It stores nothing, traces nothing and asks no person for a review, whatever the operator's settings."""

    _nodes = _WHOLE

    def __init__(self, settings: Settings, memo: Memo) -> None:
        super().__init__(settings=settings, store=":memory:", tracing=False, review=False)
        self.warm()
        services = self._services
        services.generator = services.generator and Remembering(services.generator, memo)
        services.judge = services.judge and Remembering(services.judge, memo)
        services.triage_model = services.triage_model and Remembering(services.triage_model, memo)

    @property
    def services(self) -> Services:
        return self._services

    def variant(self, setup: Setup, policy: Policy) -> Self:
        """Another set-up on the same knowledge, models and store, which take seconds to load."""
        if setup in UNIFORM:
            policy = policy.uniform("strict" if setup == "uniform-strict" else "lenient")
        other = copy.copy(self)
        other._services = dataclasses.replace(self._services, policy=policy)
        other._engine = Engine(_ABLATED.get(setup, _WHOLE), other._services, self.store)
        return other
