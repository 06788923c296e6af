"""Telling an English word from a typo."""

import functools
import gzip
import importlib.resources
import json
import re
import string

_WORD = re.compile(r"(?<![\w'])[A-Za-z]{4,20}(?![\w'])")


@functools.cache
def _english() -> dict[str, int]:
    """pyspellchecker's word counts. Its own loader takes three times as long, on every cold start."""
    packed = importlib.resources.files("spellchecker") / "resources" / "en.json.gz"
    counts: dict[str, int] = json.loads(gzip.decompress(packed.read_bytes()))
    return counts


def is_english(word: str) -> bool:
    return word.lower() in _english()


def frequency(word: str) -> int:
    """How often the word occurs in the dictionary's corpus; 0 for a word that it lacks."""
    return _english().get(word.lower(), 0)


def nearest_english(word: str) -> str | None:
    """The commonest English word that is one slip of the keyboard away."""
    word, known = word.lower(), _english()
    slips = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {
            head + letter + rest for letter in string.ascii_lowercase + "'" for rest in (tail, tail[1:])
        }
    # People seldom miss a word's first letter.
    return max(sorted(slips & known.keys()), key=lambda slip: (slip[0] == word[0], known[slip]), default=None)


def respell(text: str) -> str:
    """The text with each one-letter typo mended. Offsets are not kept."""
    return _WORD.sub(
        lambda word: word[0] if is_english(word[0]) else nearest_english(word[0]) or word[0], text
    )
