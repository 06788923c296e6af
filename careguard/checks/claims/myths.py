"""Whether a claim asserts one of the pack's common falsehoods."""

import functools

from careguard.checks.claims.reader import Read
from careguard.checks.claims.statements import Statement, generic
from careguard.checks.claims.terms import share, terms
from careguard.checks.claims.wording import Wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.schema import Myth

_OVERLAP = 0.6
_TRIED = 2


@functools.lru_cache(maxsize=2)
def wordings(knowledge: Knowledge) -> list[tuple[Myth, str, frozenset[str]]]:
    texts = [
        (myth, generic(claim, knowledge.lexicon)[0]) for myth in knowledge.pack.myths for claim in myth.claims
    ]
    return [(myth, text, terms(text)) for myth, text in texts]


def asserted_myth(statement: Statement, knowledge: Knowledge, read: Read) -> Myth | None:
    """The claim must say what the myth says and go against the fact, so that denying a myth is not one."""
    if statement.wording.has("hearsay") and not statement.verdict:
        return None
    near = [
        (share(found, statement.terms), len(found), myth, text)
        for myth, text, found in wordings(knowledge)
        if len(found & statement.terms) >= 2
    ]
    near.sort(key=lambda entry: entry[:2], reverse=True)
    for overlap, _, myth, text in near[:_TRIED]:
        if overlap < _OVERLAP:
            break
        if not statement.verdict and statement.wording.has("denial") and not Wording(text).has("denial"):
            continue
        agrees = read(text, statement.text) if statement.verdict else read(statement.text, text)
        if agrees.entailed > 0.6 and read(myth.fact, statement.text).contradicted > (
            0.3 if overlap == 1 else 0.6
        ):
            return myth
    return None
