"""A known medicine said to be, to contain or to treat something that the pack shows it does not."""

import itertools
import re
from collections.abc import Iterator

from careguard.checks.claims.statements import Statement
from careguard.checks.claims.wording import Wording, tables
from careguard.knowledge.base import Knowledge
from careguard.knowledge.core import Pack
from careguard.knowledge.lexicon import MedicineMention

_ENDS_PHRASE = re.compile(
    r"\s*(?:$|[.,;:()]|(?:that|which|used|and|for|so|in|with|medic\w+|drug|by|because)\b)"
)


def mistaken_identities(statement: Statement, knowledge: Knowledge) -> Iterator[str]:
    """The reason for each mistake."""
    text, pack = statement.said, knowledge.pack
    if not statement.medicines or statement.verdict or statement.wording.has("hearsay", "supposing"):
        return
    mentions = [mention for mention in knowledge.lexicon.medicines(text) if not mention.fuzzy]
    for first, second in itertools.pairwise(mentions):
        link = Wording(text[first.end : second.start])
        if first.is_class or not _ENDS_PHRASE.match(text, second.end) or not _leads(text, first):
            continue
        if second.is_class:
            allowed = tables().closed_classes.get(second.codes[0])
            if (
                allowed is not None
                and link.has("is-a")
                and _outside(first, allowed | set(second.codes), pack)
            ):
                yield f"{first.text} is not in the {second.name} class."
        elif not set(first.codes) & set(second.codes) and not _related(first, second):
            # A brand is often sold with other ingredients too, so only a one-ingredient brand is held to this.
            if link.has("is-same") or (
                link.has("contains")
                and first.name not in pack.products
                and _outside(second, frozenset(), pack)
            ):
                yield f"{first.text} is {' with '.join(first.codes)}, not {second.text}."
    if mentions and not statement.wording.has("against") and _leads(text, mentions[0]):
        yield from _wrong_purposes(text, mentions, pack)


def _wrong_purposes(text: str, mentions: list[MedicineMention], pack: Pack) -> Iterator[str]:
    first = mentions[0]
    for purpose in tables().purposes:
        found = re.search(rf"\b(?:{'|'.join(purpose.treated)})s?\b", text[first.end :], re.IGNORECASE)
        if found is None or not _ENDS_PHRASE.match(found.string, found.end()):
            continue
        between = found.string[: found.start()]
        served = any(not _outside(mention, purpose.classes, pack) for mention in mentions)
        if not served and not first.is_class and "," not in between and Wording(between).has("treats"):
            yield f"{first.text} is not a treatment for {found[0]}."


def _leads(text: str, mention: MedicineMention) -> bool:
    return len(text[: mention.start].split()) <= 1


def _related(first: MedicineMention, second: MedicineMention) -> bool:
    """Names such as "calcium" and "calcium carbonate" may be entries of their own."""
    return bool(set(" ".join(first.codes).split()) & set(" ".join(second.codes).split()))


def _outside(mention: MedicineMention, classes: frozenset[str], pack: Pack) -> bool:
    """Whether the pack classes the medicine, and in none of these. Of supplements it is never sure."""
    for code in mention.codes:
        medicine = pack.medicines.get(code)
        unclassed = medicine is not None and (
            not medicine.classes or medicine.access in ("supplement", "substance")
        )
        if unclassed or pack.family(code) & classes:
            return False
    return True
