"""The screening questions as data."""

import functools
from typing import Literal

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.patient.record import Topic
from careguard.patient.wordlists import WORDING

Reply = Literal["yes", "no", "none", "no_to_all", "unsure", "skip"]


class Option(Record):
    label: str
    says: str = ""
    ages: tuple[float, float] | None = None
    meaning: Literal["yes", "no", "skip"] | None = None
    """The bare reply that chooses this option."""
    confirms: bool = False


class Form(Record):
    covers: tuple[Topic, ...]
    text: str
    options: tuple[Option, ...]
    several: bool = False

    def meaning(self, reply: str) -> Option | None:
        return next((option for option in self.options if option.meaning == reply), None)


class Forms(Record):
    questions: dict[str, Form]
    replies: dict[Reply, tuple[str, ...]]
    seeking: frozenset[str]
    remedies: tuple[str, ...]
    weighing: tuple[str, ...]
    graded: frozenset[str]
    grades: frozenset[str]
    about_screening: frozenset[str]


class Question(Record):
    topic: Topic
    text: str
    options: tuple[str, ...]
    about: str = ""
    """The symptom, or the earlier facts, that the text names."""

    @property
    def form(self) -> Form:
        """Found by its options, so that a question survives being stored as the patient saw it."""
        for form in forms().questions.values():
            if tuple(option.label for option in form.options) == self.options:
                return form
        options = tuple(Option(label=label, says=label) for label in self.options)
        return Form(covers=(self.topic,), text=self.text, options=options)


@functools.cache
def forms() -> Forms:
    return Forms.model_validate(read_yaml(WORDING / "screening.yaml"))
