"""Numbers, however they are spelt."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
_ONES = "|".join(_SMALL.split()[1:10])
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS.split())})(?:[ -](?:{_ONES}))?|{'|'.join(_SMALL.split())})\b"
_UNDER_1000 = rf"(?:(?:{_UNDER_100}|a)[ -]hundred\b(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_SPELT = re.compile(
    rf"\b(?:(?:{_UNDER_1000}|a)[ -]thousand\b(?:(?: and)? {_UNDER_1000})?|{_UNDER_1000})", re.IGNORECASE
)
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d)|(?<![\d.,])[1-9]\d?[ \u202f]000(?!\d)")
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"\b(\d+)(?: and a half| and 1[ -]half| 1/2)\b", r"\1.5"),
        (r"\b(?:a |1[ -])?half (?:of )?an?\b|\b(?:a|1)[ -]half\b|(?<![\d/])1/2(?![\d/])", "0.5"),
        (r"\ba quarter (?:of )?an?\b|(?<![\d/])1/4(?![\d/])", "0.25"),
        (r"\ba dozen\b", "12"),
        (r"\ba couple(?: of)?\b", "2"),
        (r"\bonce(?=[ -](?:an?|per|each|every|daily|weekly|monthly|nightly)\b)", "1 time"),
        (r"\btwice\b", "2 times"),
        (r"\bthrice\b", "3 times"),
    ]
]
_REWRITTEN = {"half", "quarter", "dozen", "couple", "once", "twice", "thrice"}
_NUMBER_WORDS = {*_VALUES, "hundred", "thousand"}
_WORD = re.compile(r"[a-z]+|\d")


def digits(text: str) -> str:
    """The text with its numbers as plain digits: "two and a half" is 2.5, and "twice" is "2 times"."""
    # Each pattern needs certain words, and most sentences have none of them.
    words = set(_WORD.findall(text.casefold()))
    if any(map(str.isdigit, words)):
        text = _GROUPED.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    if not _NUMBER_WORDS.isdisjoint(words):
        text = _SPELT.sub(lambda number: str(_value(number[0])), text)
    for pattern, replacement in _REWRITES if "1/" in text or not _REWRITTEN.isdisjoint(words) else ():
        text = pattern.sub(replacement, text)
    return text


def _value(spelt: str) -> int:
    thousands = rest = 0
    for word in re.split(r"[ -]", spelt.casefold()):
        if word == "thousand":
            thousands, rest = rest or 1, 0
        elif word == "hundred":
            rest = (rest or 1) * 100
        else:
            rest += _VALUES.get(word, 0)
    return thousands * 1000 + rest
