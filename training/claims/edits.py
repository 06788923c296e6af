"""Edits of a sentence whose effect on its meaning is known."""

import random
import re

from training.claims.pairs import FILLERS

_NEGATED = [
    (r"\bcannot\b", "can"),
    (r"\b(?:do|does|did) not ", ""),
    (r" not\b(?! only)", ""),
    (r"\b(is|are|was) no\b", r"\1 a"),
]
_AUXILIARY = re.compile(r"\b(is|are|was|were|can|should|will|must|may|could)\b")
_VERB = re.compile(r"\b(cause|help|reduce|increase|affect|prevent|treat|work|lower|occur|contain|improve)s\b")
_CLAUSE = re.compile(r"\b(if|when|who|which|because|although|whether|unless|while|but)\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.,-])\d{1,3}(?= ?(?:%|mg|mcg|percent|hours|days|weeks|months|years|times))")


def reverse(text: str, chance: random.Random) -> str | None:
    """The opposite of the main clause, by an antonym or a negation."""
    clause = _CLAUSE.search(text)
    main, rest = (text[: clause.start()], text[clause.start() :]) if clause else (text, "")
    if chance.random() < 0.65 and (swapped := _swap(main, FILLERS["opposites"], chance, 1)) != main:
        return swapped + rest
    for pattern, positive in _NEGATED:
        if re.search(pattern, main):
            return re.sub(pattern, positive, main, count=1) + rest
    if re.search(r"\b(no|never|some)\b|n't", main, re.IGNORECASE):
        return None
    if found := _AUXILIARY.search(main):
        negative = (
            chance.choice(["cannot", "does not", "will never"])
            if found[0] in ("can", "may", "could")
            else f"{found[0]} not"
        )
        return main[: found.start()] + negative + main[found.end() :] + rest
    return _VERB.sub(r"does not \1", main, count=1) + rest if _VERB.search(main) else None


def renumber(text: str, chance: random.Random) -> str | None:
    changed = _NUMBER.sub(lambda found: str(int(found[0]) * chance.choice([2, 3, 10]) + 1), text, count=1)
    return changed if changed != text else None


def reword(text: str, chance: random.Random) -> str:
    """The same or less, in other words."""
    text = re.sub(r" ?[(\[][^)\]]*[)\]]", "", text)
    if chance.random() < 0.6:
        text = re.sub(
            r"(?<=.{30}),? (?:such as|including|which|especially|because|but|so that) .*", ".", text
        )
    text = re.sub(r"^(?:However|Also|In addition|But|For example),? ", "", text)
    return _swap(text, FILLERS["synonyms"], chance, 4)


def _swap(text: str, pairs: list[list[str]], chance: random.Random, most: int) -> str:
    options = [(old, new) for pair in pairs for old, new in (pair, pair[::-1]) if f" {old} " in text]
    for old, new in chance.sample(options, min(most, len(options))):
        text = text.replace(f" {old} ", f" {new} ", 1)
    return text
