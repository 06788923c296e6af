"""Questions on whether a medicine treats an ailment, which either one's card may settle."""

from collections.abc import Callable

from careguard.composer.lines import Line
from careguard.composer.ranking import mentions, mentions_kind
from careguard.composer.request import Request
from careguard.composer.subjects import Subject
from careguard.composer.wording import cue, sentence, wording
from careguard.knowledge.core import core_pack

_GENERAL = {"may_take", "uses", "treatment", "cure", "effectiveness", "overview"}


def treats(request: Request, usable: Callable[[Line], bool]) -> list[Line]:
    """The sentence that links the two. Failing one, what the medicine is for and what treats the ailment."""
    ailments = [subject for subject in request.subjects if not subject.is_medicine]
    if len(ailments) != 1 or not _is_asked(request) or not cue("helps").search(request.asked):
        return []
    (medicine,), (ailment,) = request.medicines, ailments
    if linked := _linked(medicine, ailment, usable):
        return linked
    uses = medicine.card("uses", usable=usable)[:1]
    treatment = ailment.card("treatment", "self_care", usable=usable)
    if not (uses and treatment and medicine.medicine) or request.focus[1:]:
        return []
    care = ailment.card("see_doctor", usable=usable)[:2]
    of_its_kind = [line for line in treatment if mentions_kind(line.terms, medicine)][:1]
    family = core_pack().family(medicine.medicine.codes[0])
    if of_its_kind and family.isdisjoint(wording().not_interchangeable):
        return [*of_its_kind, *uses, *care]
    opening = Line(text=sentence("not_a_listed_use", name=medicine.medicine.name))
    return [opening, *uses, *(of_its_kind or treatment[:1]), *care]


def treats_earlier(request: Request, usable: Callable[[Line], bool]) -> list[Line]:
    """A bare "do I need antibiotics?" asks about the illness that came up before."""
    ailment = next((s for s in request.background if not s.is_medicine and not s.lasting), None)
    if ailment is None or len(request.subjects) != 1 or request.focus or not _is_asked(request):
        return []
    mention = request.subjects[0].medicine
    carded = bool(request.subjects[0].card("uses"))
    # A single medicine's own card says more, and holds its cautions.
    return (
        _linked(request.subjects[0], ailment, usable) if mention and (mention.is_class or not carded) else []
    )


def _is_asked(request: Request) -> bool:
    """Not so "can I take it with diabetes?", which asks whether it is safe."""
    general = request.intents.keys() <= _GENERAL and not cue("in_spite_of").search(request.asked)
    return request.asks and general and len(request.medicines) == 1


def _linked(medicine: Subject, ailment: Subject, usable: Callable[[Line], bool]) -> list[Line]:
    treatment = ailment.card("treatment", "self_care", "outlook")
    links = [line for line in treatment if mentions(line.terms, medicine) and usable(line)][:1]
    links += [line for line in medicine.card("uses") if mentions(line.terms, ailment) and usable(line)][:1]
    if not links:
        return []
    return [
        *links,
        *medicine.card("cautions", usable=usable)[:1],
        *ailment.card("see_doctor", usable=usable)[:2],
    ]
