"""From a draft's sentences to the claims that they make, each readable alone."""

import re
from dataclasses import dataclass

from careguard.checks.claims.figures import Figure, figures
from careguard.checks.claims.terms import terms
from careguard.checks.claims.wording import Wording
from careguard.knowledge.lexicon import Lexicon
from careguard.text.sentences import Sentence, plain, split_sentences

LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>()\[\]\"]+|(?<![\w@.-])(?:[a-z0-9-]{1,63}\.){1,4}(?:gov|org|com|net|uk|int|edu)\b(?:/[^\s<>()\[\]\"]*)?",
    re.IGNORECASE,
)
MARKER = re.compile(r" ?\[(\d{1,3}(?:, ?\d{1,3})*)\]")
_MARKUP = re.compile(r"^(?:[\s#>•+|-]|\d{1,2}[.)]\s)+|\[[A-Z_]+\d*\],?")
_VERDICT = re.compile(r"(yes|no|nope|absolutely not|not really)\s*(?:[,.!:;-]+\s*|$)", re.IGNORECASE)
_JOINT = re.compile(r"; |, (?:but|and|so) (?=(?:it|they|you|this|there)\b)")
_PRONOUN = re.compile(
    r"^(?:(?:also|however|but|and|so|additionally|in addition),? )?(it|they)\b(?!(?:'s| is| may be| can be| might be) (?:\w+ ){1,2}(?:to|that)\b| depends| takes| seems| sounds)"
    r"|\b((?:this|that|the|these) (?:medicine|medication|drug|antibiotic|supplement)s?)\b(?! \w+ (?:is|are)\b)"
    r"|\b(?:take|taking|use|using|give|stop|stopping) (it)\b",
    re.IGNORECASE,
)
_LONGEST = 80
"""Words in a claim. A longer sentence is read in parts, so that none of it is cut off."""


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    text: str
    """With pronouns resolved, and with ingredients in place of brands."""
    said: str
    """With pronouns resolved, and otherwise as the draft has it."""
    sentence: str
    wording: Wording
    terms: frozenset[str]
    medicines: frozenset[str]
    figures: tuple[Figure, ...]
    verdict: bool
    """A bare yes or no, which `text` holds after the question."""


def generic(text: str, lexicon: Lexicon) -> tuple[str, frozenset[str]]:
    """The text with one name for each medicine, and the ingredients and classes that it names."""
    found = lexicon.medicines(text)
    for mention in reversed(found):
        if not mention.is_class and len(mention.codes) == 1 and not mention.fuzzy:
            text = text[: mention.start] + mention.codes[0] + text[mention.end :]
    text = re.sub(r"\b(\w+) \(\1\)", r"\1", text)
    return text, frozenset(code for mention in found for code in mention.codes)


class Splitter:
    def __init__(self, question: str, history: tuple[str, ...], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        asked = [plain(sentence.text) for sentence in split_sentences(question)]
        last = next((text for text in reversed(asked) if text.endswith("?")), asked[-1] if asked else "")
        self.opening = next(filter(None, map(self._named, map(plain, (question, *history[:-3:-1])))), "")
        """What "it" means before the draft names anything."""
        closed = last and not Wording(last).has("open-question")
        self._closed_question = (
            " ".join(_resolve(last, self.opening).split()[-40:]).rstrip("?.") if closed else ""
        )

    def split(self, sentence: Sentence, subject: str, *, first: bool) -> tuple[list[Statement], str]:
        """The sentence's claims, and what "it" means afterwards."""
        text = _clean(sentence.text)
        found = []
        if first and (verdict := _VERDICT.match(text)):
            text = text[verdict.end() :]
            if self._closed_question and len(terms(text)) < 2:
                answer = "Yes" if verdict[1].lower() == "yes" else "No"
                found.append(self._statement(f"{self._closed_question}? {answer}.", sentence, verdict=True))
                text = ""
        heading = sentence.text.startswith("#") or sentence.text.rstrip("*_").endswith((":", "?"))
        if sentence.lead and len(text.split()) <= 8:
            text = f"{_clean(sentence.lead).rstrip(':')}: {text}"
        for clause in _clauses(text):
            statement = self._statement(_resolve(clause, subject), sentence, verdict=False)
            subject = self._subject(statement.said, subject)
            dosed = statement.medicines and any(figure.has_unit for figure in statement.figures)
            if dosed or (not heading and _is_claim(statement)):
                found.append(statement)
        return found, subject

    def _statement(self, said: str, sentence: Sentence, *, verdict: bool) -> Statement:
        text, medicines = generic(said, self._lexicon)
        numbers = () if verdict else tuple(figures(text))
        return Statement(text, said, sentence.text, Wording(text), terms(text), medicines, numbers, verdict)

    def _named(self, text: str) -> str:
        """The one medicine that a text names, or else its one condition."""
        for mentions in (self._lexicon.medicines(text), self._lexicon.conditions(text)):
            if mentions:
                return mentions[0].text if len({mention.text.lower() for mention in mentions}) == 1 else ""
        return ""

    def _subject(self, text: str, before: str) -> str:
        medicines = self._lexicon.medicines(text)
        for mentions in (medicines, self._lexicon.conditions(text)):
            if mentions and len(text[: mentions[0].start].split()) <= 1:
                return mentions[0].text
        if medicines:
            return medicines[0].text if len({mention.codes for mention in medicines}) == 1 else ""
        # A sentence about something that the pack cannot name ends the old subject's claim on "it".
        return before if not terms(" ".join(text.split()[:2])) or Wording(text).has("directive") else ""


def _clean(text: str) -> str:
    return " ".join(_MARKUP.sub("", LINK.sub("", MARKER.sub("", plain(text)))).replace("()", "").split())


def _clauses(text: str) -> list[str]:
    parts = _JOINT.split(text)
    if any(len(part.split()) < 4 for part in parts) or Wording(parts[0]).has("supposing", "hearsay"):
        parts = [text]
    return [
        " ".join(found[at : at + _LONGEST])
        for found in map(str.split, parts)
        for at in range(0, len(found), _LONGEST)
    ]


def _resolve(text: str, subject: str) -> str:
    found = _PRONOUN.search(text)
    if not subject or found is None or terms(subject) <= terms(text):
        return text
    start, end = found.span(found.lastindex or 0)
    return text[:start] + subject + re.sub("^'s", " is", text[end:])


def _is_claim(statement: Statement) -> bool:
    if statement.wording.has("referral", "courtesy"):
        # A referral can carry a claim with it: "It costs $90, so ask the office."
        lead = re.split(r",? (?:so|but|and|because) |, ", statement.text)
        rest = [part for part in lead if not Wording(part).has("referral", "courtesy", "supposing")]
        return len(rest) < len(lead) and any(
            len(terms(part)) >= 4 or any(figure.has_unit for figure in figures(part))
            for part in rest[:1]
            if part == lead[0] or len(terms(lead[0])) < 3
        )
    return len(statement.terms) >= 2 or bool(statement.figures or statement.medicines)
