"""From a draft's sentences to the claims that they make, each readable alone."""

import functools
import re
from dataclasses import dataclass

from careguard.checks.claims.figures import Figure, figures, worded
from careguard.checks.claims.terms import terms, words
from careguard.checks.claims.wording import Wording
from careguard.knowledge.lexicon import Lexicon
from careguard.text.quantities import digits
from careguard.text.sentences import Sentence, plain, split_sentences

LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>()\[\]\"]+"
    r"|(?<![\w@.-])(?:[a-z0-9-]{1,63}\.){1,4}(?:gov|org|com|net|uk|int|edu)\b(?:/[^\s<>()\[\]\"]*)?",
    re.IGNORECASE,
)
MARKER = re.compile(r" ?\[(\d{1,3}(?:, ?\d{1,3})*)\]")
_MARKUP = re.compile(r"^(?:[\s#>•+|-]|\d{1,2}[.)]\s)+|\[[A-Z_]+\d*\],?")
_VERDICT = re.compile(r"(yes|no|nope|absolutely not|not really)\s*(?:[,.!:;-]+\s*|$)", re.IGNORECASE)
_JOINT = re.compile(r"; |, (?:but|and|so) (?=(?:it|they|you|this|there)\b)")
_PRONOUN = re.compile(
    r"^(?:(?:also|however|but|and|so|additionally|in addition),? )?(it|they)\b"
    r"(?!(?:'s| is| may be| can be| might be) (?!an? )(?:\w+ ){1,2}(?:to|that)\b"
    r"| depends| takes| seems| sounds)"
    r"|\b((?:this|that|the|these) (?:medicine|medication|drug|antibiotic|supplement)s?)\b"
    r"(?! \w+ (?:is|are)\b)|\b(?:take|taking|use|using|give|stop|stopping) (it)\b",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"((?:[\w'-]+ ){0,2}[\w'-]+) is (?!\w+ (?:to|that)\b)")
_PART = re.compile(r"(,? (?:but|because|since|so) |, (?:and|as|which) |[,:] | - | (?=and (?:see|ask|call) ))")
_LONGEST = 80
"""Words in a claim. A longer sentence is read in parts, so that none of it is cut off."""


@dataclass(frozen=True, eq=False)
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
    whole: tuple[str, ...]
    """The words of its sentence, by which a quotation is known."""
    names: tuple[frozenset[str], ...]
    """The terms of each condition and medicine that it names."""

    def overlaps(self, other: frozenset[str]) -> bool:
        """Whether it shares two terms with another text, other than the words of one name."""
        shared = self.about & other
        return len(shared) >= 2 and not any(shared <= name for name in self.names)

    @functools.cached_property
    def about(self) -> frozenset[str]:
        """Its terms without its figures and their units."""
        return worded(self.terms - terms(" ".join(figure.text for figure in self.figures)))


@dataclass(frozen=True, slots=True)
class Context:
    """What a sentence leaves for the next."""

    subject: str
    """What "it" means."""
    question: str
    """What a yes or a no would answer."""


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
        subject = next(filter(None, map(self._named, map(plain, (question, *history[:-3:-1])))), "")
        self.opening = Context(subject, _closed(_resolve(last, subject)))

    def split(self, sentence: Sentence, context: Context) -> tuple[list[Statement], Context]:
        text, subject = _clean(sentence.text), context.subject
        whole = tuple(words(generic(text, self._lexicon)[0]))

        def statement(said: str, *, verdict: bool = False) -> Statement:
            text, medicines = generic(said, self._lexicon)
            names = (*(terms(each.text) for each in self._lexicon.conditions(text)), *map(terms, medicines))
            numbers = () if verdict else tuple(figures(text))
            return Statement(
                text,
                said,
                sentence.text,
                Wording(text),
                terms(digits(text)),
                medicines,
                numbers,
                verdict,
                whole,
                names,
            )

        if verdict := _VERDICT.match(text):
            text = text[verdict.end() :]
            if context.question and len(terms(text)) < 2:
                answer = "Yes" if verdict[1].lower() == "yes" else "No"
                return [statement(f"{context.question}? {answer}.", verdict=True)], Context(subject, "")
        asks = text.endswith("?")
        heading = asks or text.endswith(":")
        if sentence.lead and len(text.split()) <= 8:
            text = f"{_clean(sentence.lead).rstrip(':')}: {text}"
        found = []
        for clause in _clauses(text):
            claim = statement(_resolve(clause, subject))
            subject = self._subject(claim.said, subject)
            if not (claim.medicines and any(figure.has_unit for figure in claim.figures)):
                if heading:
                    continue
                if claim.wording.has("referral", "courtesy"):
                    claim = statement(_beside_referral(claim.said))
            if len(claim.terms) >= 2 or claim.figures or claim.medicines:
                found.append(claim)
        # A greeting before the yes or no leaves the question open.
        question = _closed(text) if asks else "" if found else context.question
        return found, Context(subject, question)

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
        if (named := _SUBJECT.match(text)) and terms(named[1]):
            return named[1]
        # A sentence about something else ends the old subject's claim on "it".
        return (
            before
            if not terms(" ".join(text.split()[:2])) or "it" in words(text) or Wording(text).has("directive")
            else ""
        )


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


def _closed(question: str) -> str:
    """The question, if a yes or a no can answer it."""
    return "" if Wording(question).has("open-question") else " ".join(question.split()[-40:]).rstrip("?. ")


def _beside_referral(text: str) -> str:
    """The claim that a referral or a courtesy carries with it, as in "It costs $90, so ask the office"."""
    pieces = ["", *_PART.split(text)]
    kept, keeping = "", True
    for joint, part in zip(pieces[::2], pieces[1::2], strict=True):
        wording = Wording(part)
        if wording.has("referral", "carer", "supposing", "occasion"):
            keeping = False
        elif not wording.has("courtesy") and (
            keeping or (not kept and joint.strip(", ") in ("but", "because", "which"))
        ):
            kept, keeping = kept + joint + part if kept else part, True
    return kept if len(terms(kept)) >= 3 or any(figure.has_unit for figure in figures(kept)) else ""
