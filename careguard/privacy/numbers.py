"""Phone numbers, and record, insurance and identity numbers."""

import functools
import re
from collections.abc import Iterator

from careguard.privacy.dates import DATE
from careguard.privacy.spans import Span, before, is_amount
from careguard.privacy.wordlists import words

_NUMBER = re.compile(
    r"(?<![\w$£€/§])(?<!\d[.,-])(?:\+ ?)?\(?\d(?:[ .()-]{0,3}\d){6,18}(?: ?(?:x|ext\.? ?)\d{1,5})?(?![\w/])"
)
_BARE_ID = re.compile(r"\d{3}[- ]\d\d[- ]\d{4}|\d{7,}(?<!0000)|(?:\d{4}[ -]){3}\d{4}")
# Gene variants and trial numbers look the same, and are public.
_CODE = re.compile(
    r"(?<![\w/.-])(?!NCT)[A-Z]{1,5}-?\d{5,14}(?:-?[A-Z\d]{1,4})?\b|\b[A-Z]{2}(?: \d\d){3} [A-D]\b"
)
_PHONE_CUE = re.compile(
    r"\b(?:phone|call|tel|text|cell|mobile|ring|reach|contact|fax|number)\b", re.IGNORECASE
)
_PUBLIC_CUE = re.compile(
    r"\b(?:ndc|lot|batch|isbn|pmid|doi|platelets?|count|viral load|hcg|form|section|u\.?s\.?c|c\.?f\.?r)\b"
    r"[^.\n]{0,14}$",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"number|\bno\b|#|\bid\b|mrn|ssn", re.IGNORECASE)
_REGIONS = ("US", "GB", "AU", "IN")


@functools.cache
def _record() -> re.Pattern[str]:
    return re.compile(
        rf"\b(?:{'|'.join(words().record_words)})\b(?:\W{{0,3}}(?:number|num|no|id|is|was|code)\b){{0,3}}"
        r"[\s:#.=(-]{0,4}"
        r"((?:[a-z]{1,5}-?)?\d[a-z\d]{0,19}(?:-[a-z\d]{1,10}| \d{2,8}\b){0,5}|(?-i:[A-Z]{2,4}) \d{5,12})",
        re.IGNORECASE,
    )


def find_numbers(text: str) -> Iterator[Span]:
    if not any(map(str.isdigit, text)):
        return
    yield from (
        Span(*found.span(1), "[ID]") for found in _record().finditer(text) if _is_a_record(text, found)
    )
    for found in _NUMBER.finditer(text):
        if _is_public(text, found) or is_amount(text, found.end()) or DATE.match(found[0]):
            continue
        if _is_a_phone(found[0], cued=bool(_PHONE_CUE.search(before(text, found.start())))):
            yield Span(*found.span(), "[PHONE]")
        elif _BARE_ID.fullmatch(found[0]):
            yield Span(*found.span(), "[ID]")
    yield from (Span(*found.span(), "[ID]") for found in _CODE.finditer(text) if not _is_public(text, found))


def _is_public(text: str, found: re.Match[str]) -> bool:
    helpline = re.sub(r"\D", "", found[0]) in words().public_numbers
    return helpline or bool(_PUBLIC_CUE.search(before(text, found.start())))


def _is_a_record(text: str, found: re.Match[str]) -> bool:
    labelled = _LABELLED.search(text, found.start(), found.start(1))
    if is_amount(text, found.end()) or re.search(r"(?i)\d(?:mg|mcg|ml|iu)\b", found[1]):
        return False
    count = sum(map(str.isdigit, found[1]))
    return len(found[1]) > 3 and (count >= 3 if labelled else count >= 5 and not DATE.fullmatch(found[1]))


def _is_a_phone(candidate: str, *, cued: bool) -> bool:
    """A series of readings ("110 125 140 155") and a range ("500-1000") are not numbers to call."""
    import phonenumbers

    groups = re.findall(r"\d+", candidate)
    if candidate.startswith("+"):
        return True
    if re.fullmatch(r"[2-9]\d\d-\d{4}", candidate):
        return not candidate.endswith("00")
    readings = groups[0][0] != "0" and max(map(len, groups)) < 4
    if readings or re.fullmatch(r"(?:(?:19|20)\d\d\W*)+", candidate):
        return False
    if cued or sum(map(len, groups)) < 10:
        return cued and not re.fullmatch(r"\d{3}-\d\d-\d{4}", candidate)
    return any(phonenumbers.is_possible_number_string(candidate, region) for region in _REGIONS)
