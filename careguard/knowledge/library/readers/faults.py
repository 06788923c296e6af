"""Turning whatever a damaged file makes a parser raise into a message that says where and why."""

import contextlib
import json
from collections.abc import Iterator

from pydantic import ValidationError

from careguard.base import explain
from careguard.errors import InputError
from careguard.knowledge.library.entries import UnknownFormatError


@contextlib.contextmanager
def reading(place: str) -> Iterator[None]:
    try:
        yield
    except UnknownFormatError:
        raise
    except Exception as error:  # A dozen parsers, each with errors of its own, lie below.
        raise InputError(f"{place}: {_reason(error)}") from None


def at_line(number: int) -> contextlib.AbstractContextManager[None]:
    return reading(f"line {number}")


def _reason(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        return explain(error)
    if isinstance(error, json.JSONDecodeError):
        return f"it is not one JSON object ({error.msg}, column {error.colno})"
    if isinstance(error, KeyError):
        return f"{error} is missing"
    if isinstance(error, TypeError | AttributeError):
        return "a field is empty or of the wrong type"
    if isinstance(error, UnicodeError):
        return "it is not UTF-8 text; save it as UTF-8"
    if error.__cause__:
        return _reason(error.__cause__)
    return (getattr(error, "strerror", None) or str(error) or type(error).__name__).splitlines()[0]
