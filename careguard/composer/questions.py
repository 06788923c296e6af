"""Finding the questions in a message, which may tell a story first and ask several things."""

import re
from collections.abc import Iterator

from careguard.composer.wording import cue, filler
from careguard.knowledge.search_terms import terms
from careguard.text.sentences import plain, split_sentences

_LONGEST = 400
_PLACEHOLDER = re.compile(r"\[[A-Z_ ]+\]|<[A-Z_ ]+>")
_CLAUSE = re.compile(
    r"(?:[,;:-]|\b(?:but|so))\s+(?=(?:what|how|is|are|can|could|should|will|would|do|does)\b)"
    r"|\s(?=(?:what |how )?(?:can|could|should) i\b)",
    re.IGNORECASE,
)
_SECOND = re.compile(
    r",? and (?=(?:what|how|when|where|why|is|are|can|should|will|do|does)\b)", re.IGNORECASE
)


def cleaned(text: str) -> str:
    return _PLACEHOLDER.sub(" ", plain(text[-4 * _LONGEST :]))[-2 * _LONGEST :]


def questions_in(message: str) -> Iterator[tuple[str, str]]:
    """Each question, then its halves, with the rest of the message. One that asks nothing is taken whole."""
    text = _PLACEHOLDER.sub(" ", plain(message))
    sentences = [sentence.text for sentence in split_sentences(text)]
    questions = [each for each in sentences if each.endswith("?") and terms(each)]
    questions = questions or [each for each in sentences if cue("question").match(each)]
    if not questions:
        yield text[:_LONGEST], ""
    for question in questions:
        whole = _trimmed(question)
        halves = _SECOND.split(whole, maxsplit=1)
        for asked in dict.fromkeys([whole, *halves]):
            before, _, after = text.partition(asked)
            rest = f"{before[-2 * _LONGEST :]}. {after[:_LONGEST]}"
            yield _with_story(asked, before)[:_LONGEST], rest


def _trimmed(question: str) -> str:
    asked = question[:_LONGEST]
    while opener := cue("openers").match(asked):
        asked = asked[opener.end() :].lstrip(" ,.-")
    asked = asked if any(map(str.isalnum, asked)) else question
    opening, *clause = _CLAUSE.split(asked, maxsplit=1)
    return clause[0] if clause and not cue("question").search(" ".join(opening.split()[:2])) else asked


def _with_story(asked: str, before: str) -> str:
    """A bare "is that normal?" asks about what was told just before it."""
    story = cue("about_the_story")
    if not story.search(asked) or not filler().issuperset(terms(story.sub(" ", asked))):
        return asked
    told = [sentence.text for sentence in split_sentences(before[-_LONGEST // 2 :])]
    return " ".join([*told[-1:], asked])
