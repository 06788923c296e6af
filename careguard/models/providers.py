"""The LangChain client behind `openai:NAME` and `ollama:NAME`. Each is imported only when used."""

import os
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from careguard.errors import SettingsError
from careguard.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

_OLLAMA_MAX_TOKENS = 1024
"""A small model can repeat itself until its context is full."""


def require_credentials(name: str) -> None:
    if name.startswith("openai:") and not (
        os.environ.get("OPENAI_API_KEY") or os.environ.get("OPENAI_BASE_URL")
    ):
        raise SettingsError(f"{name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server.")


def build_client(
    name: str, settings: Settings, temperature: float | None, schema: dict[str, Any] | None
) -> "BaseChatModel":
    """`temperature` is the role's. Some OpenAI models refuse one, so they get it only on request."""
    provider, _, model = name.partition(":")
    max_tokens = None if schema else settings.max_tokens
    schema = schema if settings.structured_output else None
    if provider == "ollama":
        from langchain_ollama import ChatOllama

        return ChatOllama(
            model=model,
            temperature=temperature,
            format=schema,
            reasoning=False,
            num_ctx=settings.context_tokens,
            num_predict=max_tokens or _OLLAMA_MAX_TOKENS,
            keep_alive="30m",
            client_kwargs={"timeout": settings.timeout},
        )

    from langchain_openai import ChatOpenAI

    # In the body, and not as `response_format`, so that the client leaves the reading of the reply to us.
    shape = {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": schema}}
    return ChatOpenAI(
        model=model,
        base_url=os.environ.get("OPENAI_BASE_URL") or None,
        api_key=SecretStr(os.environ.get("OPENAI_API_KEY") or "unused"),
        temperature=None if settings.temperature is None else temperature,
        max_completion_tokens=max_tokens,
        timeout=settings.timeout,
        max_retries=1,
        stream_usage=True,
        stream_chunk_timeout=None,  # The turn has its own clock, and this one costs a task for each token.
        extra_body={"response_format": shape} if schema else None,
    )
