"""A known medicine said to be or to contain something that it plainly does not."""

import itertools
import re
from collections.abc import Iterator

from careguard.checks.claims.statements import Statement
from careguard.checks.claims.wording import Wording, tables
from careguard.knowledge.base import Knowledge
from careguard.knowledge.core import Pack, core_pack
from careguard.knowledge.lexicon import MedicineMention

_ENDS_PHRASE = re.compile(
    r"\s*(?:$|[.,;:()]|(?:that|which|used|and|for|so|in|with|medic\w+|drug|family|class|group|taken|prescribed|by|because)\b)"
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
        elif not _related(first, second) and (
            (link.has("is-same") and not _nutrient(second, pack))
            or (link.has("contains") and _plain_brand(first, second, pack))
        ):
            yield f"{first.text} is {' with '.join(first.codes)}, not {second.text}."


def _leads(text: str, mention: MedicineMention) -> bool:
    return len(text[: mention.start].split()) <= 1


def _plain_brand(brand: MedicineMention, ingredient: MedicineMention, pack: Pack) -> bool:
    """The pack may not list all that a combination holds, nor a tablet's minerals and fillers."""
    return brand.name not in pack.products and _outside(ingredient, frozenset(), pack)


def _nutrient(mention: MedicineMention, pack: Pack) -> bool:
    """A medicine may well be a form of one, as isotretinoin is of vitamin A."""
    return any(
        code in pack.medicines and pack.medicines[code].access == "supplement" for code in mention.codes
    )


def _related(first: MedicineMention, second: MedicineMention) -> bool:
    """Names such as "calcium" and "calcium carbonate" may be entries of their own."""
    return bool(set(" ".join(first.codes).split()) & set(" ".join(second.codes).split()))


def _outside(mention: MedicineMention, classes: frozenset[str], pack: Pack) -> bool:
    """Whether the medicine is surely in none of these classes. Of supplements and imports we cannot say."""
    for code in mention.codes:
        medicine = pack.medicines.get(code)
        unclassed = medicine is not None and (
            not medicine.classes or medicine.access in ("supplement", "substance")
        )
        imported = medicine is not None and code not in core_pack().medicines
        if unclassed or imported or pack.family(code) & classes:
            return False
    return True
