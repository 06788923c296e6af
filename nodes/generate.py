"""Generate: a draft from the model, checked as it is written, or from the composer."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from careguard import limits
from careguard.checks.claims import ClaimCheck
from careguard.checks.findings import PASSING, Finding
from careguard.checks.judge import SCALES, Scale
from careguard.composer import compose
from careguard.errors import ModelError, ModelReplyError
from careguard.knowledge.hazards import to_avoid
from careguard.models.chat import ChatModel, CutOffError, Message, visible
from careguard.nodes.turn import Turn
from careguard.patient.memory import Memory
from careguard.prompts.generator import generator_prompt
from careguard.prompts.messages import is_small_talk, paragraphs, urgent_opening
from careguard.text.sentences import split_sentences

if TYPE_CHECKING:
    from careguard.graph.state import State
    from careguard.nodes.services import Services

_NEXT_SENTENCE = re.compile(r"[.!?\n]\W*\w")
_WRITING_SHARE = 0.8
"""Of the time that is left; the rest is kept for the checks."""


async def generate(state: State, services: Services, watch: Sequence[Scale] = SCALES) -> State:
    """`watch` names the checks that may stop the model early."""
    turn, case, drafts = state["turn"], state["case"], state["drafts"]
    if turn.busy or not services.reads(case.triage.language):
        return {"draft": None}
    turn.report("rewriting" if drafts else "writing")
    findings = [finding for draft in drafts for finding in draft.verdict.findings if finding.level > PASSING]
    opening = urgent_opening(case)

    if services.generator is None:
        return {"draft": None} if is_small_talk(case.question) else await composed(state, services, findings)

    prompt = generator_prompt(
        case,
        earlier=Memory.model_validate(state["memory"]).exchanges,
        avoid=to_avoid(case.record, turn.knowledge.pack, case.now, limit=8),
        findings=findings,
    )
    sampler = services.sampler
    wanted = services.policy.samples if not drafts and sampler else 0
    samples = [asyncio.create_task(_sample(sampler, prompt, turn)) for _ in range(wanted) if sampler]
    try:
        async with turn.limit(services.generator.name, _WRITING_SHARE):
            draft, complete = await _write(services.generator, prompt, opening, turn, services, watch)
        if samples:
            turn.samples = [sample for sample in await asyncio.gather(*samples) if sample]
    except ModelError as error:
        turn.error = str(error)
        return {"draft": None}
    finally:
        for sample in samples:
            sample.cancel()
    return {"draft": draft, "complete": complete}


async def composed(state: State, services: Services, avoid: Sequence[Finding] = ()) -> State:
    """The composer's draft. It is checked against the passages that it was made from."""
    turn, case = state["turn"], state["case"]
    answer = await services.checking(lambda: compose(case, turn.knowledge, avoid=avoid))
    if answer is None:
        return {"draft": None}
    case = dataclasses.replace(case, retrieved=(*answer.passages, *case.retrieved))
    turn.claims = ClaimCheck(case, turn.knowledge)
    return {"case": case, "draft": paragraphs(urgent_opening(case), answer.text), "complete": True}


async def _write(
    model: ChatModel,
    prompt: list[Message],
    opening: str,
    turn: Turn,
    services: Services,
    watch: Sequence[Scale],
) -> tuple[str, bool]:
    """The draft, and whether the model was left to finish it."""
    checks = [turn.harm if scale == "sra" else turn.claims for scale in watch]

    def ruled_out(text: str) -> str | None:
        # The last sentence may still grow, and what follows could change its meaning.
        done = split_sentences(text)[:-1]
        failed = any(finding.level > PASSING for check in checks for finding in check.early(done))
        return text[: done[-1].end] if failed else None

    # Watching spends processor time to save the model's, which is a loss once turns queue for the processor.
    write = model.at_once if services.saturated else model.stream
    raw, looked = "", 0
    try:
        async with contextlib.aclosing(write(prompt, turn.usage)) as pieces:
            async for piece in pieces:
                raw += piece
                if len(raw) > 10 * limits.ANSWER or (
                    len(raw) > limits.ANSWER and len(visible(raw)) > limits.ANSWER
                ):
                    raise ModelReplyError(f"{model.name} wrote more than {limits.ANSWER:,} characters.")
                if checks and not services.saturated and _NEXT_SENTENCE.search(raw, looked):
                    looked = len(raw)
                    text = paragraphs(opening, visible(raw))
                    if stopped := await services.checking(lambda: _quietly(ruled_out, text)):  # noqa: B023
                        return stopped, False
        written = visible(raw)
    except CutOffError:
        sentences = split_sentences(visible(raw))[:-1]
        written = visible(raw)[: sentences[-1].end] if sentences else ""
    if not split_sentences(written):
        raise ModelReplyError(f"{model.name} sent an empty reply.")
    return paragraphs(opening, written), True


def _quietly(check: Callable[[str], str | None], text: str) -> str | None:
    """An early check is a short cut. If it breaks, the full check meets the same fault and reports it."""
    with contextlib.suppress(Exception):
        return check(text)
    return None


async def _sample(model: ChatModel, prompt: list[Message], turn: Turn) -> str | None:
    """Another answer to the same question. Without one, instability is reported as not measured."""
    with contextlib.suppress(ModelError):
        async with turn.limit(model.name, _WRITING_SHARE):
            return await model.complete(prompt, turn.usage)
    return None
