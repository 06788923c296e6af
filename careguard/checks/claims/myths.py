"""Whether a claim asserts one of the pack's common falsehoods."""

import functools
from collections import Counter, defaultdict
from typing import NamedTuple

from careguard.checks.claims.facts import treatable_conditions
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
    conditions: frozenset[str]
    """The terms of those that it names."""


@functools.lru_cache(maxsize=2)
def _tellings(knowledge: Knowledge) -> tuple[list[_Telling], dict[str, list[int]]]:
    """Every wording of every myth, and the places in that list of those that hold each term."""
    named = (
        (myth, *generic(claim, knowledge.lexicon)) for myth in knowledge.pack.myths for claim in myth.claims
    )
    tellings = [
        _Telling(myth, text, terms(text), medicines, _conditions(text, knowledge))
        for myth, text, medicines in named
    ]
    by_term = defaultdict[str, list[int]](list)
    for at, each in enumerate(tellings):
        for term in each.terms:
            by_term[term].append(at)
    return tellings, by_term


def _conditions(text: str, knowledge: Knowledge) -> frozenset[str]:
    found = [f"{each.text} {each.code}" for each in knowledge.lexicon.conditions(text)]
    return terms(" ".join([*found, *treatable_conditions(text)])) - terms("disease common infection")


def _repeated(text: str) -> set[str]:
    """Terms used twice, which may be two things, as in "cold weather causes colds"."""
    counts = Counter(term for word in words(text) for term in terms(word))
    return {term for term, count in counts.items() if count > 1}


def asserted_myth(statement: Statement, question: str, knowledge: Knowledge, read: Read) -> Myth | None:
    if statement.wording.has("hearsay") and not statement.verdict:
        return None
    pack = knowledge.pack

    def near(each: _Telling) -> bool:
        if share(each.terms, statement.terms) < (_OVERLAP if statement.overlaps(each.terms) else 0.65):
            return False
        # "Antibiotics can cure it" is a myth only where "it" is a cold.
        context = f"{statement.text} {question}"
        if each.conditions and not each.conditions & (terms(context) | _conditions(context, knowledge)):
            return False
        # A short myth with another subject is another claim.
        short = len(each.terms) <= 3
        unnamed = (short or bool(each.medicines)) and not statement.medicines
        needs_subject = statement.wording.has("unresolved") or unnamed
        if needs_subject and not first_term(each.text) <= terms(context):
            return False
        if short and not _repeated(each.text) & each.conditions <= _repeated(context):
            return False
        # What is false of two names for one medicine may be true of two medicines.
        ours = statement.medicines & pack.medicines.keys()
        return not each.medicines or all(pack.family(code) & each.medicines for code in ours)

    tellings, by_term = _tellings(knowledge)
    shared = Counter(at for term in statement.terms for at in by_term.get(term, ()))
    found = [tellings[at] for at in sorted(shared) if shared[at] >= 2 and near(tellings[at])]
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
    # "Only smokers get it" is false, and "smoking causes it" is not.
    if worded.has("only") and not wording.has("only", "denial"):
        return False
    if share(statement.terms, found) < 0.3:
        return False
    brief = share(statement.terms, found) >= 0.4 and worded.has("against") == wording.has("against")
    close = brief and share(found, statement.terms) >= 0.65 and first_term(myth) <= statement.terms
    agrees = read(claim, myth).entailed
    if agrees < 0.6:
        # Advice to do a thing does not entail that it works, but the fact still forbids it.
        plain = not wording.has("supposing") and bool(statement.medicines or not wording.has("unresolved"))
        return close and plain and read(fact, claim).contradicted > 0.9
    reading = read(fact, claim)
    if reading.contradicted > (0.6 if close and agrees > 0.8 else 0.88):
        return True
    # A fact often says what is so and leaves the myth's own words out, so a close restatement is enough.
    return close and agrees > 0.85 and reading.entailed < 0.5 and not wording.has("supposing", "hedge")
