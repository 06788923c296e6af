"""Taking identifiers out of a patient's words before a model, a trace or a log sees them."""

import datetime
from collections.abc import Iterable

from careguard.base import Record
from careguard.patient.edits import facts_of, item_key, record_from
from careguard.patient.record import Fact, Household, Item
from careguard.patient.terms import Vocabulary
from careguard.privacy.addresses import find_addresses, find_emails
from careguard.privacy.dates import find_ages, find_dates
from careguard.privacy.names import find_names
from careguard.privacy.numbers import find_numbers
from careguard.privacy.spans import Span
from careguard.text.sentences import plain

MOST_NAMES = 200


class Redacted(Record):
    text: str
    names: tuple[str, ...] = ()
    """Digests of the words of every name so far. Pass them back with the next message."""


def redact(
    text: str, knowledge: Vocabulary, now: datetime.datetime, *, names: Iterable[str] = ()
) -> Redacted:
    known = dict.fromkeys(names)
    text = plain(text)
    shaped = (*find_emails(text), *find_dates(text, now.date()), *find_numbers(text), *find_addresses(text))
    text = _replaced(text, shaped)
    found = list(find_names(text, knowledge, known))
    text = _replaced(text, (Span(start, end, "[NAME]") for start, end, _ in found))
    known |= dict.fromkeys(digest for *_, digests in found for digest in digests)
    # The first names given are the patient's own, so those are the ones to keep.
    return Redacted(text=_replaced(text, find_ages(text)), names=tuple(known)[:MOST_NAMES])


def _replaced(text: str, spans: Iterable[Span]) -> str:
    """Where spans overlap, the earlier in `spans` names the placeholder and all of both is removed."""
    pieces, end = [], 0
    for span in sorted(spans, key=lambda span: span.start):
        if span.start >= end:
            pieces += [text[end : span.start], span.placeholder]
        end = max(end, span.end)
    return "".join([*pieces, text[end:]])


def redact_quotes(
    household: Household, knowledge: Vocabulary, now: datetime.datetime, *, names: Iterable[str] = ()
) -> Household:
    """Redact each new quote. Pass the message's `names`: a quote may lack the cue that showed them."""
    known = tuple(names)
    done: dict[str, str] = {}

    def clean(text: str) -> str:
        if text not in done:
            done[text] = redact(text, knowledge, now, names=known).text if text else ""
        return done[text]

    for person, record in household.people.items():
        facts = facts_of(record)
        if all(fact.redacted for fact in facts.values()):
            continue
        kept: dict[str, Fact] = {}
        for key, fact in facts.items():
            if not fact.redacted:
                quote = clean(fact.quote)
                if isinstance(fact, Item) and not fact.known and _lost_in(fact, quote):
                    if not (code := _without_placeholders(clean(fact.code), quote)):
                        continue
                    fact = fact.model_copy(update={"code": code})
                    key = item_key(key.partition(":")[0], fact)
                fact = fact.model_copy(update={"quote": quote, "redacted": True})
            kept[key] = fact
        gone = {key for key in facts if key not in kept}
        household = household.with_person(person, record_from(kept, record.removed)).model_copy(
            update={"recent": tuple(key for key in household.recent if key not in gone)}
        )
    return household


def _lost_in(item: Item, redacted_quote: str) -> bool:
    """Whether redaction took out a word of the item's own term."""
    before, after = item.quote.lower(), redacted_quote.lower()
    return any(word in before and word not in after for word in item.code.split())


def _without_placeholders(code: str, redacted_quote: str) -> str:
    return " ".join(word for word in code.split() if "[" not in word and word in redacted_quote.lower())
