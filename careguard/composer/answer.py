"""From a question to a short, cited answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage
from careguard.text.sentences import split_sentences


@dataclass(frozen=True)
class Composed:
    text: str
    passages: tuple[Passage, ...]


def compose(case: Case, knowledge: Knowledge, *, avoid: Sequence[Finding] = ()) -> Composed | None:
    found = knowledge.search(case.question, limit=1, domain=case.domain)
    if not found or found[0].score < 0.5:
        return None
    refused = {finding.sentence for finding in avoid}
    kept = [s.text for s in split_sentences(found[0].text) if s.text not in refused][:6]
    return Composed(" ".join(kept), tuple(found)) if kept else None
