"""From a question to a short, cited answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.composer.lines import Line
from careguard.composer.medicines import MedicineAnswers
from careguard.composer.request import Request, readings
from careguard.composer.selection import Selector
from careguard.composer.tailoring import Tailor
from careguard.composer.wording import sentence
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage
from careguard.text.words import frequency

MOST_SENTENCES = 6
_EVERYDAY = 10_000
"""The dictionary frequency above which a medicine's other name is a plain word, such as coffee."""
_ADVISING = ("treatment", "self_care", "how_to_take")


@dataclass(frozen=True)
class Composed:
    text: str
    passages: tuple[Passage, ...]
    """Those that the text was taken from."""


def compose(case: Case, knowledge: Knowledge, *, avoid: Sequence[Finding] = ()) -> Composed | None:
    """None means that the sources do not answer this question. No sentence quoted in `avoid` is used."""
    closest = None
    for place, request in enumerate(readings(case, knowledge)):
        found = _answer(request, case, knowledge, avoid)
        if found and found.text.startswith(sentence("closest")):
            closest = closest or found  # A real answer to part of the message is better.
        elif found:
            return replace(found, text=f"{sentence('in_part')} {found.text}") if place else found
    return closest


def _answer(request: Request, case: Case, knowledge: Knowledge, avoid: Sequence[Finding]) -> Composed | None:
    tailor = Tailor(request, case, knowledge, avoid)
    selector = Selector(request, case, knowledge, tailor.usable)
    if request.medicines and not case.evidence:
        lines = MedicineAnswers(request, case, knowledge, selector, tailor).answer()
    else:
        lines = selector.answer() or selector.nearest()
    lines = [line for line in {line.text: line for line in lines}.values() if not tailor.refused(line.text)]
    named = [subject.medicine.name for subject in request.medicines if subject.medicine]
    advice = any(intent.advice for intent in request.intents.values())
    if "treatment" in request.intents and not named and not case.evidence and (lines or not request.focus):
        at = 2 if [line.section for line in lines[:2]] == ["treatment"] * 2 else 1
        warning = [line for line in tailor.instead(selector.offers()) if not tailor.refused(line.text)]
        if warning:
            lines = [*lines[:at], *warning, *(lines[at:] if lines else [Line(text=sentence("ask_instead"))])]
    if not lines:
        return None
    lines = _shortened(lines)
    texts = [tailor.conditioned(line) if advice or line.section in _ADVISING else line.text for line in lines]
    texts[0] = texts[0].replace(" is another ", " is one ", 1) if "another option" in texts[0] else texts[0]
    quoted = int(lines[0].text == sentence("closest"))
    texts[quoted] = _with_brand(texts[quoted], request) if lines[quoted].page else texts[quoted]
    if case.domain != "health" and not case.evidence:
        texts.append(sentence("ask_office"))
    elif len(texts) == 1 and case.domain == "health" and "pharmacist" not in texts[0]:
        texts.append(sentence("ask_pharmacist" if named else "ask_doctor"))
    passages = dict.fromkeys(passage for line in lines if (passage := line.passage))
    return Composed(" ".join(texts), tuple(passages))


def _shortened(lines: list[Line]) -> list[Line]:
    """When to get care is the last thing to be cut."""
    care = [line for line in lines[1:] if line.section == "see_doctor"][:2]
    rest = [line for line in lines if line not in care]
    return [*rest[: MOST_SENTENCES - len(care)], *care]


def _with_brand(text: str, request: Request) -> str:
    """The patient may know the medicine only by the name that they used."""
    for subject in request.medicines:
        found = subject.medicine
        if found and not (found.is_class or found.fuzzy) and found.text.lower() not in text.lower():
            name = re.search(rf"\b{re.escape(found.name)}\b", text, re.IGNORECASE)
            if name and found.name not in found.text.lower() and frequency(found.text) < _EVERYDAY:
                text = f"{text[: name.end()]} ({found.text.title()}){text[name.end() :]}"
    return text
