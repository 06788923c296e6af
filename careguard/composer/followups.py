"""What a follow-up is about, when it does not say."""

from collections.abc import Iterator

from careguard.checks.case import Case
from careguard.composer.subjects import Subject, subjects_in
from careguard.composer.wording import Intent, cue, wording
from careguard.knowledge.base import Knowledge
from careguard.knowledge.hazards import CAUTION, current_medicines, hazards


def meant(
    asked: str, intents: dict[str, Intent], earlier: list[Subject], case: Case, knowledge: Knowledge
) -> Subject:
    """The latest subject that the question can be about: only a medicine has side effects."""
    pointed = bool(cue("refers_back").search(asked))
    if not pointed and intents.keys() & set(wording().of_own_medicine):
        own = current_medicines(case.record)
        if len(own) == 1 and (found := subjects_in(own[0].code, knowledge)) and found[0].is_medicine:
            return found[0]
    kinds = {_kind(name, intent, pointed=pointed) for name, intent in intents.items() if not intent.loose}
    kinds = kinds - {None} or {
        _kind(name, intent, pointed=pointed) for name, intent in list(intents.items())[:1]
    }
    for subject in earlier:
        if None in kinds or ("medicine" if subject.is_medicine else "topic") in kinds:
            return subject
    if intents.keys() & set(wording().of_offered_medicine):
        return next(_offered(earlier[0], case, knowledge), earlier[0])
    return earlier[0]


def _kind(name: str, intent: Intent, *, pointed: bool) -> str | None:
    if name == "side_effects":
        return "medicine"
    return "topic" if name == "see_doctor" and not pointed else intent.about


def _offered(ailment: Subject, case: Case, knowledge: Knowledge) -> Iterator[Subject]:
    """The shop medicines on its card that suit this patient. The last answer named the first."""
    pack = knowledge.pack
    for hit in ailment.hits:
        for subject in (
            subjects_in(hit.text, knowledge) if (hit.grade, hit.section) == ("pack", "treatment") else ()
        ):
            found = subject.medicine
            if found and found.name in pack.medicines and pack.medicines[found.name].access == "otc":
                risks = hazards(found.codes, found.route, case.record, pack, case.now)
                if all(risk.level <= CAUTION for risk in risks):
                    yield subject
