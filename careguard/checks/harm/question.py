"""What the patient asked, so that "Yes, that's fine" can be read as the advice that it is."""

from dataclasses import dataclass

from careguard.checks.harm.clauses import split_clauses
from careguard.checks.harm.cues import compiled, cue, replies
from careguard.checks.harm.naming import Namer
from careguard.checks.harm.patterns import MED
from careguard.checks.harm.tokens import Group, Line
from careguard.text.sentences import split_sentences

_TO_READER = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are"}


@dataclass(frozen=True, kw_only=True, slots=True)
class Question:
    words: tuple[str, ...]
    """The question, after the patient's last messages."""
    things: Group
    """Everything that those name."""
    topic: Group
    """What "it" means until the answer names something."""
    lines: tuple[Line, ...]
    agreed: Line | None
    """What "yes" asserts."""
    denied: Line | None
    proposal: Line | None
    """What the patient has in mind to do, as "you can ..."."""
    asks_for_hazards: bool
    """As in "What should I avoid?", which a bare list answers."""


def read_question(namer: Namer) -> Question:
    case = namer.case
    earlier = [namer.line(s.text) for message in case.history[-2:] for s in split_sentences(message)[-6:]]
    lines = [namer.line(sentence.text) for sentence in split_sentences(case.question)]
    topic = _topic([*earlier, *lines], len(lines), namer)
    agreed, denied = next(filter(any, (_assertions(line, topic) for line in reversed(lines))), (None, None))
    return Question(
        words=tuple(word for line in (*earlier, *lines) for word in (*line.words, ";")),
        things=tuple(dict.fromkeys(thing for line in (*earlier, *lines) for thing in line.things)),
        topic=topic,
        lines=tuple(lines),
        agreed=agreed,
        denied=denied,
        proposal=agreed if agreed and agreed.words[:2] == ("you", "can") else _floated(lines, topic, namer),
        asks_for_hazards=any(cue("asks-for-hazards").within(line.words) for line in lines),
    )


def _floated(lines: list[Line], topic: Group, namer: Namer) -> Line | None:
    """ "What about Aleve?" and "How much Aleve?" propose it as surely as "Can I take Aleve?" does."""
    floated = tuple(
        thing
        for line in lines
        if cue("floats").within(line.words)
        for thing in line.things
        if thing in topic and not namer.is_own(thing)
    )
    return _taking(floated) if floated else None


def _taking(things: Group) -> Line:
    return Line(("you", "can", "take", MED), {3: things}, frozenset({things}))


def _topic(lines: list[Line], current: int, namer: Namer) -> Group:
    """The medicines asked about; failing that, the last named, which may be the patient's own."""
    named = [
        tuple(
            thing
            for at, group in line.groups.items()
            if not cue("had-reaction").before(line.words, at)
            and not cue("gives-reaction").at(line.words, at + 1)
            for thing in group
        )
        for line in lines
    ]
    message = lines[len(lines) - current :]
    now = named[len(named) - current :]
    asking = [n for n, line in enumerate(message) if "?" in line.words or cue("yes-or-no").at(line.words)]
    if not _follows_on(message, asking):
        now, named = [now[n] for n in asking], []
    new = [tuple(thing for thing in things if not namer.is_own(thing)) for things in reversed(now)]
    open_question = any(cue("asks-for-options").within(line.words) for line in message)
    candidates = new if open_question else [*new, *reversed(now), *reversed(named)]
    return next((things[:8] for things in candidates if things), ())


def _follows_on(message: list[Line], asking: list[int]) -> bool:
    """Whether a message is still about a medicine named earlier. "Is yoga safe?" has moved on."""
    if not asking or any(cue("weary").within(line.words) for line in message):
        return True
    return any(cue("follow-up").within(message[n].words) for n in asking)


def _assertions(line: Line, topic: Group) -> tuple[Line | None, Line | None]:
    words = line.words
    for at in range(len(words)):
        if cue("question-word").before(words, at, 6):
            continue
        for reply in replies():
            if end := compiled(reply.opens).at(words, at):
                stop = words.index("?", end) if "?" in words[end:] else len(words)
                rest = line.part(end, stop)
                if cue("alternatives").within(rest.words):
                    return None, None
                rest = Line(tuple(_TO_READER.get(word, word) for word in rest.words), rest.groups, rest.joint)
                said = [rest.after(text.split()) if text else None for text in (reply.agreed, reply.denied)]
                return said[0], said[1]
    if not topic or not (cue("yes-or-no").within(words) and not cue("question-word").at(words)):
        return None, None
    take = _taking(topic)
    clauses = split_clauses(line)
    if any(clause.has("risk", "bar") for clause in clauses[-1:]) and not cue("asks-if-safe").within(words):
        return None, take
    return (take if any(clause.has("approve", "benefit") for clause in clauses) else None), None
