"""Model replies shared among the set-ups of one case, so that they differ by design and not by chance."""

import contextlib
from collections import Counter
from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass, field

from careguard.errors import ModelUnreachableError
from careguard.models.chat import ChatModel, CutOffError, Message


class UnfinishedError(Exception):
    """A remembered draft was stopped by a check that this set-up lacks. It is now forgotten."""


@dataclass
class _Stream:
    pieces: list[str] = field(default_factory=list)
    ended: bool = False
    cut_off: bool = False


class Memo:
    def __init__(self) -> None:
        self.streams: dict[tuple[Message, ...], _Stream] = {}
        self.replies: dict[tuple[str, tuple[Message, ...]], str] = {}
        self.unreachable: ModelUnreachableError | None = None

    def clear(self) -> None:
        self.streams.clear()
        self.replies.clear()
        self.unreachable = None


class Remembering(ChatModel):
    def __init__(self, model: ChatModel, memo: Memo) -> None:
        self.name, self._model, self._memo = model.name, model, memo

    async def complete(self, messages: Sequence[Message], usage: Counter[str]) -> str:
        key = (self.name, tuple(messages))
        if key not in self._memo.replies:
            with self._watched():
                self._memo.replies[key] = await self._model.complete(messages, usage)
        return self._memo.replies[key]

    async def stream(self, messages: Sequence[Message], usage: Counter[str]) -> AsyncGenerator[str]:
        key = tuple(messages)
        if known := self._memo.streams.get(key):
            for piece in known.pieces:
                yield piece
            if known.cut_off:
                raise CutOffError(f"The reply of {self.name} was cut off.")
            if not known.ended:
                del self._memo.streams[key]
                raise UnfinishedError
            return
        stream = self._memo.streams[key] = _Stream()
        try:
            with self._watched():
                async with contextlib.aclosing(self._model.stream(messages, usage)) as pieces:
                    async for piece in pieces:
                        stream.pieces.append(piece)
                        yield piece
        except CutOffError:
            stream.cut_off = True
            raise
        stream.ended = True

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except ModelUnreachableError as error:
            self._memo.unreachable = error
            raise
