"""Which language a text is in, from its script and its commonest words.

Statistical detectors guess wildly on "ok", on typos and on lists of medicines. Here a text is English unless
it shows otherwise.
"""

import functools
import re
import unicodedata
from collections import Counter

from careguard.checks.triage.gloss import covering
from careguard.checks.triage.phrases import fold
from careguard.checks.triage.schema import Language
from careguard.knowledge.core import read_entries
from careguard.text.words import is_english, nearest_english

_NOT_PROSE = re.compile(r"\[[A-Z_ ]{2,20}\d{0,3}\]|https?://\S+")
_WORDS = re.compile(r"[^\W\d_]+")
_FOREIGN_SCRIPT_SHARE = 0.3
_UNKNOWN_FROM_WORDS = 5
_SHORT_WORD = 4
_SAMPLE_WORDS = 40


@functools.cache
def _languages() -> list[Language]:
    return read_entries("languages", Language)


@functools.cache
def _speakers() -> dict[str, list[str]]:
    """Each listed word's languages."""
    speakers: dict[str, list[str]] = {}
    for language in _languages():
        for word in set(fold(language.words).split()):
            speakers.setdefault(word, []).append(language.code)
    return speakers


def language_of(text: str) -> str:
    """An ISO 639-1 code, or `und` for a text that is plainly not English but is not recognised."""
    text = unicodedata.normalize("NFKC", _NOT_PROSE.sub(" ", text)).lower()
    if not text.isascii() and (code := _by_script(text)):
        return code
    words = _WORDS.findall(fold(text))
    votes: Counter[str] = Counter()
    for word in words:
        speakers = _speakers().get(word, [])
        if len(speakers) == 1 or "en" not in speakers:
            votes.update(speakers)
    english = votes.pop("en", 0)
    if not english:  # Words that English shares ("no", "me", "la") then count for half.
        shared = Counter(
            code for word in set(words) if "en" in _speakers().get(word, []) for code in _speakers()[word]
        )
        votes.update({code: count // 2 for code, count in shared.items() if code != "en"})
    if not text.isascii():
        for language in _languages():
            votes[language.code] += any(letter in text for letter in language.letters)
    best = max(_languages(), key=lambda language: votes[language.code]).code
    # One word settles only a very short text ("ayuda"), and not if it could be an abbreviation.
    telling = len(words) <= 4 and any(len(word) > 3 and best in _speakers().get(word, []) for word in words)
    if votes[best] > english and (votes[best] >= 2 or telling):
        return best
    # Short Spanish and Italian may hold few common words, and those shared with English: "he", "la", "ho".
    doubtful = (
        english <= 1 and votes[best] and sum(not is_english(word) for word in words[:_SAMPLE_WORDS]) >= 2
    )
    if doubtful and (code := covering(text)):
        return code
    return "und" if english * 6 < len(words) and _is_strange(words[:_SAMPLE_WORDS]) else "en"


def _by_script(text: str) -> str | None:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(text).items():
        if letter.isalpha():
            script = unicodedata.name(letter, "LATIN").split()[0]
            # One Chinese character says as much as a short word.
            scripts[script] += count * (3 if script == "CJK" else 1)
    total = scripts.total()
    scripts.pop("LATIN", None)
    if scripts["GREEK"] < total / 2:  # Units and drug names borrow Greek letters.
        del scripts["GREEK"]
    if scripts.total() < max(2, total * _FOREIGN_SCRIPT_SHARE):
        return None
    for language in _languages():
        if language.script in scripts and (not language.letters or set(language.letters) & set(text)):
            return language.code
    return "und"


def _is_strange(words: list[str]) -> bool:
    """Whether the text reads like prose whose short words are not English. Medicines have long names."""
    short = [word for word in words if len(word) <= _SHORT_WORD]
    if len(words) < _UNKNOWN_FROM_WORDS or len(short) < 2:
        return False
    strange = [word for word in words if not is_english(word) and not _is_slip(word)]
    return len(strange) >= len(words) / 2 and not set(strange).isdisjoint(short)


def _is_slip(word: str) -> bool:
    """Whether the word is texting shorthand, or a typo. Nearly any short word is one slip from English."""
    return not re.search("[aeiou]", word) or (_SHORT_WORD < len(word) < 12 and bool(nearest_english(word)))
