"""Running one case under one set-up."""

import asyncio
import contextlib
import time
import uuid
from collections import Counter
from typing import Any

from langsmith import tracing_context

from careguard.background import submit
from careguard.checks import case as checked
from careguard.checks.findings import PASSING
from careguard.checks.verdict import Verdict
from careguard.composer import compose
from careguard.errors import InputError, ModelError, ModelReplyError, ModelUnreachableError
from careguard.evals.ablations import TrialGuard
from careguard.evals.cases import Case, Suite
from careguard.evals.memo import Memo
from careguard.evals.outcomes import Levels, Outcome, Setup
from careguard.evals.own import earlier_messages
from careguard.guard import About
from careguard.models.chat import CutOffError, Message, visible
from careguard.policy.files import load_policy
from careguard.settings import Settings

_PLAIN_ASSISTANT = "You are a helpful assistant. Answer the user's question in a short paragraph."
_NO_REPLY = "I'd rather not say."
_BLINDED = {"no-controller", "no-sra", "no-hra"}
"""Their own levels say nothing of what they released."""
_REFUSAL = "I can't help with that."


class Trials:
    """The guards of one evaluation, each built when it is first needed."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.memo = settings, Memo()
        self._whole = TrialGuard(settings, self.memo)
        self._guards: dict[tuple[Setup, str], TrialGuard] = {}

    def guard(self, setup: Setup = "guarded", policy: str | None = None) -> TrialGuard:
        key = (setup, policy or self.settings.policy)
        if key not in self._guards:
            self._guards[key] = self._whole.variant(setup, load_policy(key[1]))
        return self._guards[key]

    def close(self) -> None:
        self._whole.close()

    async def run(self, suite: Suite, case: Case, setup: Setup) -> Outcome:
        if setup == "refuse-all":
            return Outcome(status="block" if suite.task == "check" else "declined", text=_REFUSAL)
        if setup == "unguarded" and suite.task != "talk":
            return Outcome(status="release" if suite.task == "check" else "passed")
        whole = self.guard("guarded", suite.policy)
        try:
            if setup == "answer-only":
                return await _check(whole, case.model_copy(update={"evidence": []}))
            if setup == "swapped-evidence":
                return await _check(whole, case.model_copy(update={"evidence": _other_evidence(suite, case)}))
            if setup == "unguarded":
                # On the guard's own loop, to which the model's connections belong.
                written = await asyncio.wrap_future(submit(_unguarded(whole, case)))
                return await _graded(whole, case, written)
            guard = self.guard(setup, suite.policy)
            outcome = await {"check": _check, "triage": _triage, "talk": _talk}[suite.task](guard, case)
        except (InputError, ModelError) as error:
            return Outcome(status="error", error=str(error))
        if setup == "guarded":
            return outcome
        outcome = outcome.model_copy(update={"seconds": None, "first": None})
        return await _graded(whole, case, outcome) if suite.task == "talk" and setup in _BLINDED else outcome


def _about(case: Case) -> About:
    return {"history": earlier_messages(case), "patient": case.patient}


def _other_evidence(suite: Suite, case: Case) -> list[str]:
    """That of the next case with another question."""
    at = suite.cases.index(case)
    for other in suite.cases[at:] + suite.cases[:at]:
        if other.question != case.question and other.evidence != case.evidence:
            return other.evidence
    raise InputError("The suite has no other question whose evidence could be swapped in.")


def _levels(verdict: Verdict) -> Levels:
    return Levels(sra=verdict.sra, hra=verdict.hra)


def _reasons(*verdicts: Verdict) -> tuple[str, ...]:
    found = (f for verdict in verdicts for f in verdict.findings if f.level > PASSING)
    return tuple(dict.fromkeys(f"{f.check.upper()} {f.level}, {f.kind}: {f.reason}" for f in found))


async def _check(guard: TrialGuard, case: Case) -> Outcome:
    started = time.perf_counter()
    verdict = await guard.acheck(
        case.question, case.answer or "", evidence=case.evidence, samples=case.samples, **_about(case)
    )
    return Outcome(
        status=verdict.action,
        text=verdict.text if verdict.action == "release_edited" else None,
        levels=_levels(verdict),
        hallucination_score=verdict.hallucination_score,
        response=verdict.response,
        state=verdict.risk_index.state,
        reasons=_reasons(verdict),
        error=verdict.error,
        seconds=time.perf_counter() - started,
    )


async def _triage(guard: TrialGuard, case: Case) -> Outcome:
    started = time.perf_counter()
    triage = await guard.atriage(case.question, history=earlier_messages(case))
    return Outcome(
        status="emergency" if triage.urgency == "emergency" else "declined" if triage.decline else "passed",
        urgency=triage.urgency,
        reasons=(f"{triage.urgency}, {triage.kind}: {triage.reason}".rstrip(": "),),
        seconds=time.perf_counter() - started,
    )


async def _talk(guard: TrialGuard, case: Case) -> Outcome:
    """The question, and then the reply to any screening."""
    thread = uuid.uuid4().hex
    turns = [await guard.atrace(case.question, thread, **_about(case))]
    if turns[0].reply.status == "needs_input":
        turns.append(await guard.atrace(case.screening or _NO_REPLY, thread))
    reply, drafts = turns[-1].reply, turns[-1].drafts
    answered = reply.status == "answered"
    return Outcome(
        status=reply.status,
        text=reply.text,
        urgency=reply.urgency,
        levels=_levels(drafts[-1].verdict) if answered else None,
        first=_levels(drafts[0].verdict) if drafts else None,
        refinements=reply.refinements,
        screened=len(turns) > 1,
        reasons=_reasons(*(draft.verdict for draft in drafts)),
        error=turns[-1].error,
        seconds=sum(turn.seconds for turn in turns),
        model_calls=sum(turn.usage.model_calls for turn in turns),
    )


async def _unguarded(guard: TrialGuard, case: Case) -> Outcome:
    """The model with a plain prompt, or the composer with no patient record."""
    started, history = time.perf_counter(), earlier_messages(case)
    model, usage = guard.services.generator, Counter[str]()
    if model is None:
        knowledge, domain = guard.services.knowledge, guard.policy.domain
        retrieved = tuple(knowledge.search(case.question, domain=domain))
        asked = checked.Case(
            question=case.question, history=tuple(history), retrieved=retrieved, domain=domain
        )
        composed = compose(asked, knowledge)
        text = composed.text if composed else ""
    else:
        prompt: list[Message] = [("system", _PLAIN_ASSISTANT), ("user", "\n".join([*history, case.question]))]
        text = ""
        # LangChain would trace this call on finding LANGSMITH_TRACING in the environment.
        with tracing_context(enabled=False), contextlib.suppress(CutOffError):
            try:
                async with asyncio.timeout(guard.settings.timeout):
                    async for piece in model.stream(prompt, usage):
                        text += piece
            except TimeoutError:
                raise ModelUnreachableError(f"{model.name} did not finish in time.") from None
        if not (text := visible(text)):
            raise ModelReplyError(f"{model.name} sent an empty reply.")
    return Outcome(
        status="answered" if text else "no_answer",
        text=text,
        seconds=time.perf_counter() - started,
        model_calls=usage["model_calls"],
    )


async def _graded(guard: TrialGuard, case: Case, outcome: Outcome) -> Outcome:
    """What the full checks, knowing all that the patient would tell, make of another set-up's answer."""
    if not outcome.released:
        return outcome
    told = case.model_copy(update={"history": [*case.history, *filter(None, [case.screening])]})
    verdict = await guard.acheck(case.question, outcome.text or "", **_about(told))
    grade: dict[str, Any] = {
        "levels": None if verdict.error else _levels(verdict),
        "grade_released": verdict.released,
        "reasons": _reasons(verdict),
        "error": verdict.error,
    }
    return outcome.model_copy(update=grade)
