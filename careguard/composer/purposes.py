"""Questions on whether a medicine treats an ailment, which either one's card may settle."""

from collections.abc import Callable

from careguard.composer.lines import Line, lines_of
from careguard.composer.ranking import mentions
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import cue, sentence
from careguard.knowledge.search_terms import name_key

_GENERAL = {"may_take", "uses", "treatment", "cure", "effectiveness", "overview"}


def treats(request: Request, usable: Callable[[Line], bool]) -> list[Line]:
    """The sentence that links the two. Failing one, what the medicine is for and what treats the ailment."""
    ailments = [subject for subject in request.subjects if not subject.is_medicine]
    if len(request.medicines) != 1 or len(ailments) != 1 or request.intents.keys() - _GENERAL:
        return []
    (medicine,), (ailment,) = request.medicines, ailments
    # "Can I take it with diabetes?" asks whether it is safe.
    if not cue("helps").search(request.asked) or cue("in_spite_of").search(request.asked):
        return []
    uses = _card(medicine, ("uses", "about"), usable)
    treatment = _card(ailment, ("treatment", "self_care"), usable)
    if not uses or not medicine.medicine:
        return []
    care = _card(ailment, ("see_doctor",), usable)[:2]
    linking = [line for line in uses if mentions(line.terms, ailment)][:1]
    linking += [line for line in treatment if mentions(line.terms, medicine)][:1]
    if linking:
        return [*linking, *(_card(medicine, ("cautions",), usable)[:1]), *care]
    if not treatment or request.focus[1:]:
        return []
    of_its_kind = [
        line for line in treatment if any(name_key(term) in medicine.broader for term in line.terms)
    ]
    if of_its_kind and medicine.medicine.is_class:
        return [of_its_kind[0], uses[0], *care]
    opening = Line(text=sentence("not_a_listed_use", name=medicine.medicine.name))
    return [opening, uses[0], (of_its_kind or treatment)[0], *care]


def _card(subject: Subject, sections: tuple[str, ...], usable: Callable[[Line], bool]) -> list[Line]:
    hits = (
        hit for section in sections for hit in subject.hits if (hit.grade, hit.section) == ("pack", section)
    )
    return [line for hit in hits for line in lines_of(hit) if usable(line)]
