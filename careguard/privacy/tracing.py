"""LangSmith tracing: off unless CareGuard's own setting chooses it, and then without identifiers."""

import datetime
import functools
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import langsmith

from careguard.knowledge.base import Knowledge
from careguard.privacy.redact import redact

_SHOWN = (str, int, float, bool, type(None))
_WITHHELD = {"memory", "case", "turn", "resume", "thread_id"}
"""The record holds an exact age, and a caller may build a thread's id from an identifier."""


def tracing_scope(enabled: bool, knowledge: Knowledge) -> Callable[[], AbstractContextManager[None]]:
    """What a turn runs under. It overrides `LANGSMITH_TRACING`, which is not a choice made for CareGuard."""
    if not enabled:
        return functools.partial(langsmith.tracing_context, enabled=False)

    def anonymize(data: Any) -> Any:
        if isinstance(data, dict):
            return {name: anonymize(value) for name, value in data.items() if name not in _WITHHELD}
        if isinstance(data, list | tuple):
            return [anonymize(value) for value in data]
        if isinstance(data, str):
            return redact(data, knowledge, datetime.datetime.now(datetime.UTC)).text
        return data if isinstance(data, _SHOWN) else None

    client = langsmith.Client(anonymizer=anonymize)
    return functools.partial(langsmith.tracing_context, enabled=True, client=client, project_name="careguard")
