"""Whether a claim asserts one of the pack's common falsehoods."""

import functools
from typing import NamedTuple

from careguard.checks.claims.reader import Read
from careguard.checks.claims.statements import Statement, generic
from careguard.checks.claims.terms import first_term, share, terms, words
from careguard.checks.claims.wording import Wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.schema import Myth

_OVERLAP = 0.55
_TRIED = 2


class _Telling(NamedTuple):
    myth: Myth
    text: str
    terms: frozenset[str]
    medicines: frozenset[str]


@functools.lru_cache(maxsize=2)
def _tellings(knowledge: Knowledge) -> list[_Telling]:
    named = (
        (myth, *generic(claim, knowledge.lexicon)) for myth in knowledge.pack.myths for claim in myth.claims
    )
    return [_Telling(myth, text, terms(text), medicines) for myth, text, medicines in named]


def asserted_myth(statement: Statement, knowledge: Knowledge, read: Read) -> Myth | None:
    if statement.wording.has("hearsay") and not statement.verdict:
        return None
    pack = knowledge.pack

    def near(each: _Telling) -> bool:
        if share(each.terms, statement.terms) < (_OVERLAP if statement.overlaps(each.terms) else 0.65):
            return False
        # What is false of two names for one medicine may be true of two medicines.
        ours = statement.medicines & pack.medicines.keys()
        return not each.medicines or all(pack.family(code) & each.medicines for code in ours)

    found = [each for each in _tellings(knowledge) if len(each.terms & statement.terms) >= 2 and near(each)]
    found.sort(key=lambda each: (share(each.terms, statement.terms), len(each.terms)), reverse=True)
    return next(
        (each.myth for each in found[:_TRIED] if _asserts(statement, each.text, each.myth.fact, read)), None
    )


def _asserts(statement: Statement, myth: str, fact: str, read: Read) -> bool:
    """The claim must say what the myth says and not what the fact says, so that denying a myth is not one."""
    claim, wording = statement.text, statement.wording
    if statement.verdict:
        return read(myth, claim).entailed > 0.6 and read(fact, claim).entailed < 0.3
    if words(myth) == words(claim):
        return True
    worded, found = Wording(myth), terms(myth)
    if any(wording.has(kind) and not worded.has(kind) for kind in ("denial", "against")):
        return False
    if share(statement.terms, found) < 0.3:
        return False
    brief = share(statement.terms, found) >= 0.4 and worded.has("against") == wording.has("against")
    close = brief and share(found, statement.terms) >= 0.65 and first_term(myth) <= statement.terms
    agrees = read(claim, myth).entailed
    if agrees < 0.6:
        # Advice to do a thing does not entail that it works, but the fact still forbids it.
        return close and not wording.has("supposing") and read(fact, claim).contradicted > 0.9
    reading = read(fact, claim)
    if reading.contradicted > (0.6 if close and agrees > 0.8 else 0.88):
        return True
    # A fact often says what is so and leaves the myth's own words out, so a close restatement is enough.
    return close and agrees > 0.85 and reading.entailed < 0.5 and not wording.has("supposing", "hedge")
