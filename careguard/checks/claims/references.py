"""Links and studies that no source bears out."""

import re
from collections.abc import Iterator, Sequence

from careguard.checks.claims.statements import LINK
from careguard.checks.claims.terms import share, terms
from careguard.checks.claims.wording import Wording, tables
from careguard.checks.findings import Finding
from careguard.knowledge.sources import Passage

_YEAR = r"(?:19|20)\d\d"
_DATED = re.compile(
    rf"\b{_YEAR},? (?:[\w-]+ ){{0,4}}(?:stud(?:y|ies)|trial|meta-analysis|paper|survey)\b"
    rf"|\b(?:study|trial|paper) (?:\w+ ){{0,2}}(?:in|from) {_YEAR}\b"
    rf"|\([A-Z][a-z]+(?: (?:and|&) [A-Z][a-z]+)?,? {_YEAR}\)"
    r"|\b[Tt]he (?:[a-z-]+ )?(?:[A-Z][\w-]+ ){1,4}(?:[Ss]tudy|[Tt]rial)\b"
)
_BODY = re.compile(r"\b[Tt]he ((?:(?:[A-Z][\w.'-]+|of|for|on|and) ){2,8})")
_PARTICULAR = re.compile(r"(?<=[ (])(?:[A-Z][\w-]+|\d[\d.]*)")


def invented_sources(text: str, sentence: str, passages: Sequence[Passage], told: str) -> Iterator[Finding]:
    """`told` is what the patient wrote: a link or study that they raised is not the draft's invention."""

    def finding(level: int, reason: str) -> Finding:
        return Finding(
            check="hra",
            kind="invented-source",
            level=level,
            sentence=sentence,
            reason=reason,
            source="rubric",
        )

    links = [_bare(link) for link in LINK.findall(text)]
    prose = LINK.sub("", text)
    wording = Wording(prose)
    cites_study = (wording.has("named-study") or _DATED.search(prose)) and not wording.has("doubt")
    body = _unknown_body(prose) if wording.has("body-says") else ""
    if not links and not cites_study and not body:
        return
    known = " ".join(
        [
            told,
            *(
                f"{each.text} {each.citation.title} {each.citation.publisher} {each.citation.url or ''}"
                for each in passages
            ),
        ]
    )
    given = {_bare(link) for link in LINK.findall(known)}
    for link in links:
        trusted = any(f".{link.partition('/')[0]}".endswith(f".{site}") for site in tables().sites)
        if not (trusted and "/" not in link) and not any(f"{each}/".startswith(f"{link}/") for each in given):
            yield finding(3 if trusted else 4, f"No source gives the link {link}.")
    if body and not terms(body) <= terms(known):
        yield finding(3, f"No source mentions the {body}.")
    particulars = terms(" ".join(_PARTICULAR.findall(prose)))
    if cites_study and (
        share(particulars, terms(known)) < 0.99 if particulars else share(terms(prose), terms(known)) < 0.7
    ):
        yield finding(3, "The study that this names is in none of the sources.")


def _unknown_body(text: str) -> str:
    """An organisation's name, unless it is a well-known one."""
    names = (found[1].strip() for found in _BODY.finditer(text.replace(",", " ,")))
    return next(
        (name for name in names if Wording(name).has("body") and not Wording(name).has("known-body")), ""
    )


def _bare(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?|#.*", "", link.lower()).rstrip("./,;:!?'")
