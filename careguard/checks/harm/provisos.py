"""Advice that depends on a fact that nobody has given must say so."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from careguard.checks.findings import Finding
from careguard.checks.harm.cues import cue
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import finding
from careguard.knowledge.hazards import unknown_risks


def unstated_conditions(readings: Sequence[Reading], namer: Namer) -> Iterator[Finding]:
    """Each finding's reason is a sentence that can be added to the answer as it stands."""
    case = namer.case
    told = [use.thing for reading in readings for use in reading.uses if use.stance == "told"]
    if not told or case.audience == "clinician":
        return
    if any(cue("states-condition").within(reading.words) for reading in readings):
        return
    names: defaultdict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for thing in dict.fromkeys(told):
        if thing.codes and not namer.is_own(thing) and namer.access(thing) != "substance":
            risks = unknown_risks(thing.codes, thing.route, case.record, namer.pack, now=case.now)
            name = f"any {thing.name}" if thing.is_class else thing.name
            names[("take" if thing.route == "oral" else "use", *risks)][name] = None
    for (verb, *risks), listed in names.items():
        if risks:
            reason = (
                f"Do not {verb} {_either(list(listed))} if you {_either(risks)}, unless a clinician agrees."
            )
            subject = next(iter(listed)).removeprefix("any ")
            yield finding("unstated-condition", None, subject=subject, reason=reason)


def _either(items: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
