"""Identifiers that have a shape: e-mail, phone and record numbers, addresses, birth dates and ages."""

import calendar
import datetime
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from careguard.patient.record import ADULT
from careguard.patient.summary import age_band
from careguard.patient.wordlists import wording
from careguard.privacy.wordlists import words
from careguard.text.quantities import digits


class Span(NamedTuple):
    start: int
    end: int
    placeholder: str


# Every repeat is bounded, so that the cost stays linear in the text.
_EMAIL = re.compile(
    r"(?<![\w.+-])[\w.+'-]{1,64}(?: ?@ ?[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}|@[\w-]{2,63}"
    r"|(?: at | ?[\[(]at[\])] ?)[\w-]{2,63}(?:(?: dot | ?[\[(]dot[\])] ?)[a-z]{2,10}){1,3}"
    r"| at (?:gmail|yahoo|hotmail|outlook|icloud|aol)\.[a-z.]{2,6}\b)",
    re.IGNORECASE,
)
_MONTH = rf"(?:{'|'.join(calendar.month_abbr[1:])})[a-z]{{0,6}}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_FULL_DATE = (
    rf"(?:\d{{1,2}}[/. -]\d{{1,2}}[/. -](?:\d{{4}}|\d\d)|\d{{4}}[/.-]\d\d?[/.-]\d\d?"
    rf"|{_DAY}(?: of)?[ -]?{_MONTH},?[ -]?'?(?:\d{{4}}|\d\d)|{_MONTH} (?:the )?{_DAY},? (?:\d{{4}}|'\d\d))(?!\d)"
)
_BIRTH_DATE = re.compile(
    r"\b(?:born|d\.?o\.?b\.?|date of birth|birth ?date|birthday|b-?day|nac[ií]\w{0,7})(?:\W{1,3}(?:is|was|on|in|the|el|back|of)\b){0,3}\W{0,3}"
    rf"({_FULL_DATE}|{_DAY}(?: of)? {_MONTH}|{_MONTH},? (?:of )?(?:\d{{4}}|{_DAY}\b)|\d{{8}}|(?:19|20)\d\d\b|\d\d?/\d\d?(?:\d\d)?\b)",
    re.IGNORECASE,
)
_DATE = re.compile(rf"(?<![\w/.-]){_FULL_DATE}", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w$£€.,/§-])(?:\+ ?)?\(?\d(?:[ .()-]{0,3}\d){6,18}(?: ?(?:x|ext\.? ?)\d{1,5})?(?![\w/])")
_PHONE_CUE = re.compile(r"\b(?:phone|call|tel|text|cell|mobile|mob|ring|reach|contact|fax|whatsapp|number|tel[eé]fono)\b", re.IGNORECASE)
_PUBLIC_CUE = re.compile(r"\b(?:ndc|lot|batch|isbn|pmid|doi|platelets?|count|viral load|hcg|form|section|u\.?s\.?c|c\.?f\.?r)\b[^.\n]{0,14}$", re.IGNORECASE)
_CODE = re.compile(r"(?<![\w/.-])(?!rs\d|NCT|N[MCP]_)[A-Z]{1,5}-?\d{5,14}(?:-?[A-Z\d]{1,4})?\b|\b[A-Z]{2}(?: \d\d){3} [A-D]\b")
_POSTCODE = re.compile(
    r"\b(?i:[A-Z]{1,2}\d[A-Z\d]? ?\d(?!st\b|nd\b|rd\b|th\b|hr\b|lb\b|yr\b)[ABD-HJLNP-UW-Z]{2})\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
    r"|(?:(?<=, [A-Z]{2} )|(?<=[a-z] [A-Z]{2} )|(?i:(?<=zip )|(?<=zip: )|(?<=zip is )|(?<=zip code )|(?<=zip code: )|(?<=zip code is )|(?<=zipcode )|(?<=postcode )|(?<=postcode is )))\d{4,5}(?:-\d{4})?\b"
)
_CAPITALISED = r"(?:[A-Z][\w'’-]{1,24}\.?|\d{1,3}(?:st|nd|rd|th)|[NSEW]{1,2}\.?)"
_FLAT = r"(?i:(?:flat|apt|apartment|unit|suite|studio|ste)\.? ?#? ?\d{1,5}[a-z]?|#\d{1,5})"
_HOUSE = r"(?<![\w$£./-])\d{1,6}[A-Za-z]?,?"
_TOWN = r"(?:(?:,\s|\n)(?!I\b)[A-Z][a-z'’-]{1,24}(?: [A-Z][a-z'’-]{1,24}){0,2}(?=[,.\n]|$| [A-Z]{1,2}\b| [A-Z]{1,2}\d)){0,2}(?:,? [A-Z]{2},? \d{5}(?:-\d{4})?)?"
_YEARS = r"(?:1[89]|[2-9]\d|1[01]\d)"
_SPELT_YEARS = r"(?:eighteen|nineteen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?)"
_AGE = rf"(?<![\w.,/$£-])({_YEARS}|{_SPELT_YEARS})"
_THRESHOLD = re.compile(r"\b(?:over|under|than|above|below|after|before|by|until|to|between|from|and|at|AGE)(?: the)?(?: age)?(?: of)? $", re.IGNORECASE)


class _Patterns(NamedTuple):
    unit: re.Pattern[str]
    record: re.Pattern[str]
    address: re.Pattern[str]
    age: re.Pattern[str]


@functools.cache
def _patterns() -> _Patterns:
    lists = words()
    units, streets, doubtful = ("|".join(group) for group in (lists.units, lists.streets, lists.doubtful_streets))
    plain_word = rf"(?!(?:{units}|the|a|an|of|on|in|at|to|and|or|my|down|up|across|from)\b)[a-z][a-z'-]{{1,20}}"
    cue = r"(?i:(?<=live at )|(?<=lives at )|(?<=living at )|(?<=address is )|(?<=address: )|(?<=address )|(?<=moved to )|(?<=staying at ))"
    street = (
        rf"{_HOUSE}(?: {_CAPITALISED}){{1,4}} (?i:{streets}|{doubtful})\b"
        rf"|{_HOUSE}(?i:(?: {plain_word}){{1,3}} (?:{streets}|st)\b)"
        rf"|{cue}(?:{_FLAT},?\s)?{_HOUSE}(?:(?: {_CAPITALISED}){{1,4}}(?: (?!and|with|but|in|since|now|so)[a-z]{{3,12}}(?=[,.\n]|$))?|(?: {plain_word}){{1,3}})"
        rf"|{_HOUSE}(?: {_CAPITALISED}){{2,3}}(?=,? {_FLAT}|[,\n] ?(?:[A-Z][a-z]{{1,24}},? ){{1,3}}(?:[A-Z]{{2}},? \d{{5}}|[A-Z]{{1,2}}\d))"
        rf"|(?i:p\.? ?o\.? box) \d{{1,6}}|(?:{_CAPITALISED} ){{1,2}}(?:Street|Road|Avenue|Lane|Boulevard|Crescent)\b"
        rf"|(?:Calle|Avenida|Rue)(?: (?:de|del|la|{_CAPITALISED})){{1,4}},? ?\d{{0,4}}"
    )
    kin = "|".join(phrase[0] for phrase in wording().kin if len(phrase) == 1)
    ends = r"(?= ?(?:$|[,;!?)\n]|\.(?!\d))| (?:and|with|now|but|so|not|next|this|today|years? (?:and|now)|male|female|i|no|on|pregnant)\b)"
    return _Patterns(
        unit=re.compile(rf" ?(?:(?:{units})\b|%|/)", re.IGNORECASE),
        record=re.compile(
            rf"\b(?:{'|'.join(lists.record_words)})\b(?:\W{{0,3}}(?:number|num|no|id|is|was|code)\b){{0,3}}[\s:#.=(-]{{0,4}}"
            r"((?:[a-z]{1,5}-?)?\d[a-z\d]{0,19}(?:(?:-[a-z\d]{1,10})|(?: \d{2,8}\b)){0,5}|(?-i:[A-Z]{2,4}) \d{5,12})",
            re.IGNORECASE,
        ),
        address=re.compile(rf"(?:{_FLAT},?\s)?(?:{street})(?:\.?,? {_FLAT})?{_TOWN}"),
        age=re.compile(
            rf"{_AGE}(?=[ -]?(?:(?:years?|yrs?|y)\.?[ -]?(?:old|of age)|y\.?/?o\b|a[ñn]os\b|(?:years?|yrs?) (?:fe)?male))"
            rf"|(?:\b(?:i ?['’]?m|i am|s?he['’]?s|s?he is|who is|who['’]s|turn(?:ed|ing|s)|age[d:]?|age is|(?:{kin})(?: is|['’]s|,| \()|\[NAME\](?: is|,| \()) ?(?:(?:only|just|now|about|almost|nearly|a) )?){_AGE}{ends}"
            rf"|(?:^|(?<=[(,] )|(?<=\()|(?<=\. )|(?<=m )|(?<=m a )){_AGE}(?=[ ,/]{{0,2}}(?:[mf]|(?:fe)?male|(?:wo)?man)\b)"
            rf"|(?:^|(?<=\())(?:[mf]|(?:fe)?male)[ ,/]{{0,2}}({_YEARS})\b",
            re.IGNORECASE,
        ),
    )


def find_shaped(text: str, today: datetime.date) -> Iterator[Span]:
    """In order of precedence: where two overlap, the first found is kept."""
    if "@" in text or " dot " in text or "at]" in text or "at)" in text or ".com" in text:
        yield from (Span(*found.span(), "[EMAIL]") for found in _EMAIL.finditer(text))
    has_digit = any(map(str.isdigit, text))
    if has_digit:
        yield from (Span(*found.span(1), "[DATE OF BIRTH]") for found in _BIRTH_DATE.finditer(text))
        yield from _old_dates(text, today)
        yield from _records(text)
        yield from _numbers(text)
        yield from (Span(*found.span(), "[ID]") for found in _CODE.finditer(text) if not _is_public(text, found))
    if has_digit or re.search("Street|Road|Avenue|Lane|Boulevard|Crescent", text):
        yield from (Span(*found.span(), "[ADDRESS]") for found in _patterns().address.finditer(text))
        yield from (Span(*found.span(), "[POSTCODE]") for found in _POSTCODE.finditer(text) if not _is_amount(text, found.end()))


def _old_dates(text: str, today: datetime.date) -> Iterator[Span]:
    """An exact day that lies many years back is nearly always a birth. Recent dates are clinical."""
    for found in _DATE.finditer(text):
        year = re.search(r"\b(?:19|20)\d\d\b", found[0])
        short = re.fullmatch(r"[0-3]?\d/[0-3]?\d/([3-9]\d)", found[0])
        if (year and today.year - int(year[0]) >= 16) or (short and not _is_amount(text, found.end())):
            yield Span(*found.span(), "[DATE]")


def _is_amount(text: str, end: int) -> bool:
    return bool(_patterns().unit.match(text, end))


def _is_public(text: str, found: re.Match[str]) -> bool:
    return bool(_PUBLIC_CUE.search(text[max(0, found.start() - 30) : found.start()]))


def _records(text: str) -> Iterator[Span]:
    for found in _patterns().record.finditer(text):
        count = sum(map(str.isdigit, found[1]))
        labelled = re.search(r"(?i)number|\bno\b|#|\bid\b|mrn|ssn", text[found.start() : found.start(1)])
        measured = _is_amount(text, found.end()) or re.search(r"(?i)\d(?:mg|mcg|ml|iu)\b", found[1]) or _DATE.fullmatch(found[1])
        if count >= (3 if labelled else 5) and len(found[1]) > 3 and not measured:
            yield Span(*found.span(1), "[ID]")


def _numbers(text: str) -> Iterator[Span]:
    for found in _NUMBER.finditer(text):
        number = re.sub(r"\D", "", found[0])
        if number in words().public_numbers or _is_amount(text, found.end()) or _is_public(text, found) or _DATE.match(found[0]):
            continue
        if re.fullmatch(r"\d{3}[- ]\d\d[- ]\d{4}|\d{7,}|(?:\d{4}[ -]){3}\d{4}", found[0]) and not _is_phone(found[0]):
            if not number.endswith("0000"):
                yield Span(*found.span(), "[ID]")
        elif _is_phone(found[0]) or (_PHONE_CUE.search(text[max(0, found.start() - 30) : found.start()]) and not re.fullmatch(r"(?:\d{2,3} ?)+|\d{4}-\d{4}", found[0] if " " in found[0] and found[0][0] != "0" else "")):
            yield Span(*found.span(), "[PHONE]")


def _is_phone(candidate: str) -> bool:
    """A series of readings ("110 125 140 155") and a range ("500-1000") are not numbers to call."""
    import phonenumbers

    groups = re.findall(r"\d+", candidate)
    if candidate.startswith("+"):
        return True
    if re.fullmatch(r"[2-9]\d\d-\d{4}", candidate):
        return not candidate.endswith("00")
    if groups[0][0] != "0" and len(groups) > 1 and max(map(len, groups)) < 4 or re.fullmatch(r"(?:(?:19|20)\d\d\W*)+", candidate):
        return False
    for region in ("US", "GB", "AU", "IN"):
        try:
            number = phonenumbers.parse(candidate, region)
        except phonenumbers.NumberParseException:
            continue
        if sum(map(len, groups)) >= 10 and phonenumbers.is_possible_number(number):
            return True
    return False


def find_ages(text: str) -> Iterator[Span]:
    """An adult's age. A threshold ("over 65", "at age 50") is nobody's age, and "he is 102" is a fever."""
    if not re.search(r"\d\d|ty\b|teen\b", text, re.IGNORECASE):
        return
    for found in _patterns().age.finditer(text):
        group = found.lastindex or 0
        years = int(digits(found[group]))
        before = text[max(0, found.start(group) - 24) : found.start(group)]
        threshold = _THRESHOLD.search(before) and not re.search(r"(?i)(?:^|[,.(] ?|\w{3} )age $|and $", before) or re.search(r"(?i)\b(?:at|by|over|under|after) age $|\[AGE $", before)
        if years >= ADULT and not threshold and (years < 96 or group == 1):
            yield Span(*found.span(group), f"[AGE {age_band(years)}]")
