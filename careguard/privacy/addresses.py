"""E-mail and street addresses, and postcodes. Every repeat is bounded, so that the cost stays linear."""

import functools
import re
from collections.abc import Iterator

from careguard.privacy.spans import Span, before, is_amount
from careguard.privacy.wordlists import words

_EMAIL = re.compile(
    r"(?<![\w.+-])(?:\w{1,30} dot ){0,3}[\w.+'-]{1,64}"
    r"(?: ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}|@[\w-]{2,63}"
    r"|(?: at | ?[\[(]at[\])] ?)[\w-]{2,63}(?:(?: dot | ?[\[(]dot[\])] ?)[a-z]{2,10}){1,3}"
    r"| at (?:gmail|yahoo|hotmail|outlook|icloud|aol)\.[a-z.]{2,6}\b)",
    re.IGNORECASE,
)
_BRITISH = r"(?i:[A-Z]{1,2}\d[A-Z\d]? ?\d(?!(?-i:st|nd|rd|th|hr|lb|yr)\b)[ABD-HJLNP-UW-Z]{2})"
_POSTCODE = re.compile(rf"\b(?:{_BRITISH}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b")
_ZIP = re.compile(r"\b\d{4,5}(?:-\d{4})?\b")
_BEFORE_ZIP = re.compile(r"(?:, [A-Z]{2}|(?i:\b(?:zip|post|postal)(?: ?code)?(?: is|:)?)) $")

_CAPITALISED = (
    r"(?:(?!(?:Apt|Suite|Unit|Flat|I)\b)[A-Z][\w'-]{1,24}"
    r"|(?:St|Mt)\.|\d{1,3}(?:st|nd|rd|th)|[NSEW]{1,2}\b\.?)"
)
_FLAT = r"(?i:\b(?:flat|apt|apartment|unit|suite|studio|ste)\.? ?#? ?\d{1,5}[a-z]?|#\d{1,5})"
_HOUSE = r"(?<![\w$£./-])(?:\d{1,4}/(?=\d+ [A-Z][a-z]))?\d{1,6}[A-Za-z]?,?"
_PLACE = r"[A-Z][a-z'-]{1,24}(?: [A-Z][a-z'-]{1,24}){0,2}"
_STATE_AND_ZIP = r"[A-Z]{2},? \d{5}(?:-\d{4})?"
_TOWN = rf"(?:(?:,\s|\n){_PLACE}(?=[,.\n]|$| [A-Z]{{2}}\b| [A-Z]{{1,2}}\d)){{0,2}}(?:,? {_STATE_AND_ZIP})?"


@functools.cache
def _address() -> re.Pattern[str]:
    lists = words()
    streets, doubtful = "|".join(lists.streets), "|".join(lists.doubtful_streets)
    glue = "|".join(
        (*lists.units, "the|a|an|of|on|in|at|to|and|or|my|down|up|across|from|with|but|since|now")
    )
    lower_case = rf"(?!(?:{glue})\b)[a-z][a-z'-]{{1,20}}"
    cue = "|".join(rf"(?<={phrase} )" for phrase in lists.before_addresses)
    street = "|".join((
        rf"{_HOUSE}(?: {_CAPITALISED}){{1,4}} (?i:{streets}|{doubtful})s?\b",
        rf"(?:(?<=\bat )|(?<=\bnear ))(?=\d\d){_HOUSE}(?! (?i:{glue}|[ap]m|noon)\b)"
        rf"(?: [A-Z][a-z]{{2,24}}){{2,3}}",
        rf"{_HOUSE}(?i:(?: {lower_case}){{1,3}} (?:{streets}|st)\b)",
        rf"(?i:{cue}){_HOUSE}(?:(?: {_CAPITALISED}){{1,4}}|(?: {lower_case}){{1,3}})",
        rf"{_HOUSE}(?: {_CAPITALISED}){{2,3}}"
        rf"(?=,? {_FLAT}|[,\n] ?(?:{_PLACE},? )?(?:{_STATE_AND_ZIP}|{_BRITISH}))",
        rf"{_FLAT},?\s(?:{_HOUSE} )?{_CAPITALISED}(?: {_CAPITALISED}){{1,3}}",
        rf"(?:{_CAPITALISED} ){{1,2}}(?:Street|Road|Avenue|Lane|Boulevard|Crescent)\b",
        rf"(?:Calle|Avenida|Rue)(?: (?:de|del|la|{_CAPITALISED})){{1,4}},? ?\d{{0,4}}",
        r"(?i:p\.? ?o\.? box) \d{1,6}",
    ))  # fmt: skip
    return re.compile(rf"(?:{_FLAT},?\s)?(?:{street})(?:\.?,? {_FLAT})?{_TOWN}")


def find_emails(text: str) -> Iterator[Span]:
    if any(sign in text for sign in ("@", " dot ", "at]", "at)", ".com")):
        yield from (Span(*found.span(), "[EMAIL]") for found in _EMAIL.finditer(text))


def find_addresses(text: str) -> Iterator[Span]:
    if not re.search(r"\d|Street|Road|Avenue|Lane|Boulevard|Crescent", text):
        return
    yield from (Span(*found.span(), "[ADDRESS]") for found in _address().finditer(text))
    zips = (found for found in _ZIP.finditer(text) if _BEFORE_ZIP.search(before(text, found.start())))
    for found in (*_POSTCODE.finditer(text), *zips):
        if not is_amount(text, found.end()):
            yield Span(*found.span(), "[POSTCODE]")
