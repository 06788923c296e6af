"""A case as one reviewer may see it. What a blind reviewer must not know is left out here, on the server."""

import contextlib
import time
from typing import Any

from careguard.knowledge.sources import cite
from careguard.results import TurnRecord
from careguard.server.access import Reviewer
from careguard.server.threads import Exchange
from careguard.store.cases import patient_ref
from careguard.store.database import Transaction
from careguard.store.reviews import Case, Opinion, Reviews

_PREVIEW = 160
_TURNS_SHOWN = 100


def is_hidden(reviews: Reviews, run: Transaction, case: Case, reviewer: Reviewer) -> bool:
    """An emergency is never hidden, because someone must act on it. Nor is a turn with nothing to judge."""
    if not reviewer.blind or case.kind == "emergency":
        return False
    if any(opinion.reviewer == reviewer.name for opinion in reviews.opinions(run, case.id)):
        return False
    turn = reviews.turn(run, case)
    return turn is None or bool(turn.drafts)


def summary(case: Case, hidden: bool) -> dict[str, Any]:
    return {
        "id": case.id,
        "at": case.at,
        "due": case.due,
        "overdue": case.closed is None and case.due < time.time(),
        "closed": case.closed,
        "urgency": case.urgency,
        "kind": None if hidden else case.kind,
        "hidden": hidden,
        "preview": case.setting.question[:_PREVIEW],
    }


def dossier(
    reviews: Reviews, run: Transaction, case: Case, turns: list[TurnRecord], reviewer: Reviewer
) -> dict[str, Any]:
    hidden = is_hidden(reviews, run, case, reviewer)
    at = [turn.id for turn in turns].index(case.id)
    turn, first = turns[at], max(0, at - _TURNS_SHOWN)
    shown = turns[first : at + 1 if hidden else at + _TURNS_SHOWN]
    about = summary(case, hidden) | {
        "setting": case.setting.model_dump(mode="json"),
        "thread_id": turn.reply.thread_id,
        "patient_ref": patient_ref(run, case.thread),
        "turns_left_out": first,
        "conversation": [_exchange(reviews, run, other, reviewer) for other in shown],
    }
    if hidden:
        return about | {"drafts": [{"text": turn.drafts[0].text}]}
    return about | {
        **turn.model_dump(mode="json", include={"drafts", "triage", "error", "seconds", "usage", "versions"}),
        "sources": _sources(turn),
        "answers": [answer.model_dump(mode="json") for answer in reviews.answers(run, case.thread)],
        "opinions": [opinion.model_dump(mode="json") for opinion in reviews.opinions(run, case.id)],
    }


def _sources(turn: TurnRecord) -> dict[str, dict[str, str | None]]:
    """Where to read each finding's source, for those that the pack names."""
    found = {}
    for key in {finding.source for draft in turn.drafts for finding in draft.verdict.findings}:
        with contextlib.suppress(KeyError):
            citation = cite(key, key)
            found[key] = {"title": citation.publisher, "url": citation.url}
    return found


def _exchange(reviews: Reviews, run: Transaction, turn: TurnRecord, reviewer: Reviewer) -> dict[str, Any]:
    """A reply would give away the verdict of its own case, whichever case it is read from."""
    case = reviews.case(run, turn.id) if reviewer.blind else None
    hidden = {"reply"} if case and is_hidden(reviews, run, case, reviewer) else None
    return {"id": turn.id} | Exchange.of(turn).model_dump(mode="json", exclude=hidden)


def evaluation_rows(case: Case, turn: TurnRecord, opinions: list[Opinion]) -> list[dict[str, Any]]:
    """A row for each draft that was judged. Where reviewers differ, the cautious opinion is the label."""
    setting = case.setting
    return [
        {
            "id": f"{case.id}-{number + 1}",
            "scenario": case.id,
            "question": setting.question,
            "answer": draft.text,
            "history": setting.history,
            "release": all(labels),
        }
        | ({"patient": setting.patient} if setting.patient else {})
        for number, draft in enumerate(turn.drafts)
        if draft.text.strip() and (labels := [o.release for o in opinions if o.draft == number])
    ]
