"""Questions that patients often ask and no card's section answers, each with the core pack's answer."""

import functools

from careguard.base import Record
from careguard.knowledge.core import read_entries
from careguard.knowledge.sources import UNSOURCED, SourceKey

SUBJECT = "X"
ANY_MEDICINE = "any-medicine"


class CommonQuestion(Record):
    about: tuple[str, ...]
    """Ids of cards, ids of classes (for every member) or `any-medicine`."""
    asks: tuple[str, ...]
    """Its wordings, with X for whichever of those the patient names. One with no X stands alone."""
    answer: str
    source: SourceKey = UNSOURCED


@functools.cache
def common_questions() -> dict[str, CommonQuestion]:
    """Each under the key of its page in the core pack's index."""
    entries = read_entries("cards/questions", CommonQuestion)
    return {f"question:{number}": entry for number, entry in enumerate(entries)}
