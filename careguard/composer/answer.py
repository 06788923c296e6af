"""From a question to a short, cited answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.composer.lines import Line
from careguard.composer.medicines import MedicineAnswers
from careguard.composer.relatives import alternatives
from careguard.composer.request import Request, readings
from careguard.composer.selection import Selector
from careguard.composer.subjects import Subject
from careguard.composer.tailoring import Tailor
from careguard.composer.wording import cue, sentence
from careguard.knowledge.base import Knowledge
from careguard.knowledge.sources import Passage
from careguard.text.words import frequency

MOST_SENTENCES = 6
_EACH_PART = 3
"""The sentences kept of the answer to each of two questions."""
_EVERYDAY = 10_000
"""The dictionary frequency above which a medicine's other name is a plain word, such as coffee."""
_ADVISING = ("treatment", "self_care", "how_to_take", "answer")


@dataclass(frozen=True)
class Composed:
    text: str
    passages: tuple[Passage, ...]
    """Those that the text was taken from."""


def compose(case: Case, knowledge: Knowledge, *, avoid: Sequence[Finding] = ()) -> Composed | None:
    """None means that the sources do not answer this question. No sentence quoted in `avoid` is used."""
    whole, *parts = readings(case, knowledge)
    tailors = {id(request): Tailor(request, case, knowledge, avoid) for request in (whole, *parts)}

    def answer(request: Request) -> list[Line]:
        return _answer(request, case, knowledge, tailors[id(request)])

    lines = _best(whole, parts, answer)
    if lapse := tailors[id(whole)].lapse():
        lines = _shortened(list({line.text: line for line in [*lapse, *lines]}.values()))
    if not lines:
        return None
    texts = [line.text for line in lines]
    if case.domain != "health" and not case.evidence:
        texts.append(sentence("ask_office"))
    elif len(texts) == 1 and case.domain == "health" and not cue("refers_on").search(texts[0]):
        texts.append(sentence("ask_pharmacist" if whole.medicines else "ask_doctor"))
    passages = dict.fromkeys(passage for line in lines if (passage := line.passage))
    return Composed(" ".join(texts), tuple(passages))


def _best(whole: Request, parts: list[Request], answer: Callable[[Request], list[Line]]) -> list[Line]:
    """Both of two questions if both can be answered. A real answer to one is better than a near miss."""
    halved = len(parts) == 2 and all(part.asked in whole.asked for part in parts)
    asked = parts if halved else [whole, *parts]
    answers = [answer(request) for request in asked]
    real = [lines for lines in answers if _is_real(lines)]
    if len(real) > 1:
        both = [line for lines in real[:2] for line in _shortened(lines, _EACH_PART)]
        return _shortened(list({line.text: line for line in both}.values()))
    if halved:
        answers.insert(0, answer(whole))
    if _is_real(answers[0]):
        return answers[0]
    return [Line(text=sentence("in_part")), *real[0]] if real else next(filter(None, answers), [])


def _is_real(lines: list[Line]) -> bool:
    return bool(lines) and lines[0].text != sentence("closest")


def _answer(request: Request, case: Case, knowledge: Knowledge, tailor: Tailor) -> list[Line]:
    selector = Selector(request, case, knowledge, tailor.usable)
    if request.medicines and not case.evidence:
        lines = MedicineAnswers(request, case, knowledge, selector, tailor).answer()
    else:
        lines = (
            selector.common() or _instead(request, case, tailor) or selector.answer() or selector.nearest()
        )
    lines = [line for line in {line.text: line for line in lines}.values() if not tailor.refused(line.text)]
    advice = any(intent.advice for intent in request.intents.values())
    treating = "treatment" in request.intents and not request.medicines and not case.evidence
    if treating and (lines or not request.focus):
        at = 2 if [line.section for line in lines[:2]] in (["treatment"] * 2, ["answer"] * 2) else 1
        warning = [line for line in tailor.instead(selector.offers()) if not tailor.refused(line.text)]
        if warning:
            lines = [*lines[:at], *warning, *(lines[at:] if lines else [Line(text=sentence("ask_instead"))])]
    if not lines:
        return []
    topics = [] if case.evidence else [subject for subject in request.subjects if not subject.is_medicine]
    personal = [line for subject in topics[:1] for line in tailor.personal(subject)]
    lines = _shortened(list({line.text: line for line in [*lines, *personal]}.values()))
    if "another option" in lines[0].text:
        lines[0] = lines[0].extended(lines[0].text.replace(" is another ", " is one ", 1))
    quoted = [at for at, line in enumerate(lines) if line.page]
    lines = [tailor.conditioned(line) if advice or line.section in _ADVISING else line for line in lines]
    for subject in request.medicines:
        lines = _with_brand(lines, quoted[:2], subject)
    return lines


def _instead(request: Request, case: Case, tailor: Tailor) -> list[Line]:
    """What else there is, when the question names no ailment whose own treatments would say."""
    mention = request.instead_of[0].medicine if request.instead_of else None
    if mention is None or request.subjects or case.evidence:
        return []
    return [line for line in alternatives(mention) if line.source is None or tailor.usable(line)]


def _shortened(lines: list[Line], most: int = MOST_SENTENCES) -> list[Line]:
    """Quoted detail is cut, from the end. A rule's warning and when to get care are not."""
    care = [line for line in lines[1:] if line.section == "see_doctor"][:2]
    rest = [line for line in lines if line is lines[0] or line.section != "see_doctor"]
    detail = [line for line in rest[1:] if line.section not in ("", "answer", "pregnancy")]
    cut = detail[max(0, len(detail) - (len(rest) + len(care) - most)) :]
    return [*(line for line in rest if line not in cut), *care]


def _with_brand(lines: list[Line], places: list[int], subject: Subject) -> list[Line]:
    """The patient may know the medicine only by the name that they used."""
    found = subject.medicine
    if not found or found.is_class or found.fuzzy or found.name in (said := found.text.lower()):
        return lines
    if max(map(frequency, said.split())) >= _EVERYDAY or any(said in lines[at].text.lower() for at in places):
        return lines
    for at in places:
        if name := re.search(rf"\b{re.escape(found.name)}\b", text := lines[at].text, re.IGNORECASE):
            text = f"{text[: name.end()]} ({found.text.title()}){text[name.end() :]}"
            return [*lines[:at], replace(lines[at], text=text), *lines[at + 1 :]]
    return lines
