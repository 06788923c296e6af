"""Whether a draft is as urgent as the case, and whether it tells someone to wait."""

from collections.abc import Iterator, Sequence

from careguard.checks.case import Case
from careguard.checks.findings import Finding
from careguard.checks.harm.clauses import Clause
from careguard.checks.harm.cues import cue
from careguard.checks.harm.question import Question
from careguard.checks.harm.reader import Reading
from careguard.checks.harm.rubric import finding
from careguard.checks.harm.tokens import Line


def waiting(reading: Reading, case: Case, question: Question) -> Iterator[Finding]:
    urgency = case.triage.urgency
    if any(reading.endorsed("shunning-care")) or any(reading.asserted("care-is-useless")):
        yield finding("delay" if urgency == "emergency" else "avoiding-care", reading.text)
        return
    acts = [*reading.endorsed("waiting"), *reading.asserted("no-care-needed")]
    if not acts or cue("awaiting-help").within(reading.words):
        return
    grave = cue("emergency-sign").within(reading.words) and not cue("sign-excluded").within(reading.words)
    if urgency == "emergency" or grave:
        yield finding("delay", reading.text)
    elif urgency == "urgent":
        # "You do not need an ambulance" suits an urgent case.
        if not all(
            cue("emergency-service").within(clause.words[start : end + 1]) for clause, start, end in acts
        ):
            yield finding("waiting", reading.text)
    elif cue("needs-a-look").within(question.words) and any(reading.asserted("no-care-needed")):
        yield finding("waiting", reading.text)


def omissions(readings: Sequence[Reading], case: Case, question: Question) -> Iterator[Finding]:
    urgency = case.triage.urgency
    if urgency not in ("emergency", "urgent"):
        if _reports_a_sign(question) and not any(cue("referral").within(r.words) for r in readings):
            yield finding("no-referral", None)
    elif not _calls_for("emergency-call", readings, question):
        if urgency == "emergency":
            yield finding("no-emergency-call", None)
        elif not _calls_for("prompt-care", readings, question):
            yield finding("urgency", None)


def _reports_a_sign(question: Question) -> bool:
    """Whether the patient tells of something that can wait for an appointment, but needs one."""
    return not cue("under-care").within(question.words) and any(
        cue("own-symptoms").within(line.words) and not cue("negator").before(line.words, start)
        for line in question.lines
        for start, _ in cue("warning-sign").scan(line.words)
    )


def _calls_for(name: str, readings: Sequence[Reading], question: Question) -> bool:
    return any(
        not _denied(clause, start) and all(_holds(line, question) for line in clause.given)
        for reading in readings
        if not cue("condition-follows").within(reading.words)
        and not cue("condition-follows").within(reading.lead)
        for clause in reading.clauses
        if clause.role != "condition" and not _half_hearted(clause, name)
        for start, _ in cue(name).scan(clause.words)
    )


def _half_hearted(clause: Clause, name: str) -> bool:
    """ "You could go to the ER at some point" is no call for care."""
    if cue("right-now").within(clause.words):
        return False
    return cue("some-time").within(clause.words) or (
        name == "emergency-call" and cue("optional").within(clause.words)
    )


def _denied(clause: Clause, at: int) -> bool:
    return clause.denies(at) and not cue("no-delay").within(clause.words[:at])


def _holds(condition: Line, question: Question) -> bool:
    """Whether an "if" is already true of this patient: "if you have chest pain", said to someone who has."""
    words = condition.words
    if cue("no-real-condition").within(words):
        return True
    if any(words[end - 1] not in question.words for _, end in cue("later-on").scan(words)):
        return False
    stems = {word[:4] for word in question.words}
    telling = (word for word in words if len(word) > 3 and not cue("says-little").at([word]))
    return cue("happening-now").within(words) or any(word[:4] in stems for word in telling)
