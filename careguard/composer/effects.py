"""Questions on whether a medicine or an illness causes something, when no sentence says so outright."""

from collections.abc import Callable

from careguard.composer.lines import Line, lines_of
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import alike, cue, filler, sentence
from careguard.knowledge.base import Knowledge
from careguard.knowledge.search_terms import terms


def cause_in(request: Request) -> Subject | None:
    """The subject of "does it cause that?" or "is that a symptom of it?"."""
    asked = request.asked
    verb = cue("effect").search(asked)
    if request.intents.keys() - {"side_effects", "symptoms"} or not (request.focus or request.subjects[1:]):
        return None
    if not verb:  # "I started it and feel dizzy, is that normal?"
        usual = cue("usual").search(asked) and len(request.medicines) == 1
        return request.medicines[0] if usual else None
    if cue("open_question").match(asked):
        return None
    side = terms(asked[verb.end() :] if cue("effect_first").fullmatch(verb[0]) else asked[: verb.start()])
    named = [subject for subject in request.subjects if subject.said[0] in side or not side]
    return named[0] if len(named) == 1 and set(side) <= filler().union(named[0].said) else None


def listed_effects(
    cause: Subject, request: Request, knowledge: Knowledge, usable: Callable[[Line], bool]
) -> list[Line]:
    """The effects that its card lists, and if the one asked about is absent, that the list is partial."""
    section = "side_effects" if cause.is_medicine else "symptoms"
    card = [hit for hit in cause.hits if hit.grade == "pack"]
    listed = [line for hit in card if hit.section == section for line in lines_of(hit) if usable(line)][:2]
    asked = set(terms(cue("effect").sub(" ", request.asked))) - filler() - set(cause.said)
    asked &= {*request.focus, *(term for subject in request.subjects for term in subject.said)}

    def named_in(text: str) -> list[bool]:
        return [not set(terms(text)).isdisjoint(alike().get(term, [term])) for term in asked]

    # What is true of antibiotics is on their card, and may not be repeated on each one's.
    pack = knowledge.pack
    for hit in knowledge.indexes[0].named(sorted(cause.broader)):
        if hit.section == section and pack.cards[hit.page.removeprefix("card:")].medicine in pack.classes:
            for line in lines_of(hit):
                if asked and all(named_in(line.text)) and usable(line):
                    return [line, *listed[:1]]
    if not listed or any(any(named_in(line.text)) for line in listed):
        return listed
    if elsewhere := [line for hit in card for line in lines_of(hit) if all(named_in(line.text))]:
        return [*filter(usable, elsewhere[:1]), *listed]
    kind, adviser = ("effect", "pharmacist") if cause.is_medicine else ("symptom", "doctor")
    return [Line(text=sentence(f"not_a_listed_{kind}")), *listed, Line(text=sentence(f"ask_{adviser}"))]
