"""What a conversation remembers between turns. Its size does not grow with their number."""

from typing import Self

from careguard.base import Record
from careguard.patient.record import Household
from careguard.patient.screening import Question

WINDOW = 6
_REPLY_CHARACTERS = 800


class Pending(Record):
    """A question that waits for screening answers."""

    question: str
    questions: tuple[Question, ...]


class Memory(Record):
    household: Household = Household()
    exchanges: tuple[tuple[str, str], ...] = ()
    """The latest messages, without identifiers, and the replies to them."""
    pending: Pending | None = None
    names: tuple[str, ...] = ()
    """Digests of the names that the patient has used, to remove them again."""
    noticed: bool = False
    """The patient has been told that this is automated information."""

    def with_exchange(self, said: str, replied: str = "") -> Self:
        exchanges = (*self.exchanges, (said, replied[:_REPLY_CHARACTERS]))[-WINDOW:]
        return self.model_copy(update={"exchanges": exchanges})
