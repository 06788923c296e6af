"""Calling a chat model: its name, its failures and what counts as a whole reply."""

import asyncio
import contextlib
import functools
import re
from collections import Counter
from collections.abc import AsyncGenerator, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal

from careguard.errors import ModelError, ModelReplyError, ModelUnreachableError, SettingsError
from careguard.models.providers import build_client, require_credentials
from careguard.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import BaseMessage

Message = tuple[Literal["system", "user", "assistant"], str]
_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL | re.IGNORECASE)
_CUT_OFF = {"length", "max_tokens", "content_filter"}


class CutOffError(ModelReplyError):
    """The model ran out of tokens, or its server withheld the rest."""


def visible(text: str) -> str:
    """A reply without its reasoning. Some templates open the `<think>` block themselves."""
    return _THINKING.sub("", text).rpartition("</think>")[2].strip()


class ChatModel:
    """A model in one role. Callers set the time limit."""

    def __init__(
        self,
        source: "str | BaseChatModel",
        settings: Settings,
        *,
        temperature: float | None = None,
        schema: dict[str, Any] | None = None,
    ) -> None:
        if isinstance(source, str):
            require_credentials(source)
        elif not hasattr(source, "astream"):
            raise SettingsError(f"A model is a name or a LangChain chat model, not {type(source).__name__}.")
        self._source, self._settings = source, settings
        self._temperature, self._schema = temperature, schema
        self.name = source if isinstance(source, str) else type(source).__name__

    @functools.cached_property
    def client(self) -> "BaseChatModel":
        if isinstance(self._source, str):
            return build_client(self._source, self._settings, self._temperature, self._schema)
        return self._source

    async def complete(self, messages: Sequence[Message], usage: Counter[str]) -> str:
        if not (text := visible("".join([piece async for piece in self.at_once(messages, usage)]))):
            raise ModelReplyError(f"{self.name} sent an empty reply.")
        return text

    async def at_once(self, messages: Sequence[Message], usage: Counter[str]) -> AsyncGenerator[str]:
        """`stream` in one piece, which spares the clients' work on each token."""
        client = await self._prepare(messages, usage)
        with self._explained():
            reply = await client.ainvoke(list(messages), {"tags": ["nostream"]})
        yield reply.text
        self._finish(_account(reply, usage))

    async def stream(self, messages: Sequence[Message], usage: Counter[str]) -> AsyncGenerator[str]:
        """The reply in pieces. Closing the generator closes the connection, which stops the model."""
        client = await self._prepare(messages, usage)
        reason = None
        chunks: Any = client.astream(list(messages), {"tags": ["nostream"]})
        with self._explained():
            async with contextlib.aclosing(chunks):
                async for chunk in chunks:
                    reason = _account(chunk, usage) or reason
                    yield chunk.text
        self._finish(reason)

    async def _prepare(self, messages: Sequence[Message], usage: Counter[str]) -> "BaseChatModel":
        if self.name.startswith("ollama:"):
            # Ollama drops the start of a long prompt without a word, and the rubric with it.
            needed = sum(len(text.encode()) for _, text in messages) // 3 + 512
            if needed > self._settings.context_tokens:
                raise ModelError(
                    f"The prompt for {self.name} needs about {needed} tokens; raise context_tokens."
                )
        usage["model_calls"] += 1
        if "client" not in self.__dict__:  # Importing a provider takes a second.
            with self._explained():
                await asyncio.to_thread(getattr, self, "client")
        return self.client

    def _finish(self, reason: str | None) -> None:
        if reason in _CUT_OFF:
            raise CutOffError(f"The reply of {self.name} was cut off.")
        if reason is None and isinstance(self._source, str):
            raise ModelReplyError(f"The reply of {self.name} ended before it was complete.")

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        """A client's own error text can hold a prompt or a draft, so only its kind is passed on."""
        try:
            yield
        except Exception as error:
            kind = type(error).__name__
            if isinstance(status := getattr(error, "status_code", None), int):
                hint = {401: " Check the key.", 404: " Check the model's name, or run `careguard doctor`."}
                raise ModelUnreachableError(
                    f"{self.name} answered HTTP {status}.{hint.get(status, '')}"
                ) from None
            if re.search("Connect|Timeout|Protocol|Read", kind):
                where = "OLLAMA_HOST" if self.name.startswith("ollama:") else "its address"
                raise ModelUnreachableError(
                    f"Cannot reach {self.name} ({kind}). Check that its server is running, and {where}."
                ) from None
            raise ModelReplyError(f"{self.name} failed ({kind}).") from None


def _account(reply: "BaseMessage", usage: Counter[str]) -> str | None:
    """Count the reply's tokens, and say why it ended, if it has."""
    if tokens := getattr(reply, "usage_metadata", None):
        usage.update(input_tokens=tokens["input_tokens"], output_tokens=tokens["output_tokens"])
    about = reply.response_metadata
    reason = about.get("finish_reason") or about.get("done_reason") or about.get("stop_reason")
    return str(reason).lower() if reason else None
