"""Reading a model's JSON strictly. A reply that needs a guess is no reply."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel

from careguard.errors import ModelReplyError
from careguard.models.chat import visible

Shape = TypeVar("Shape", bound=BaseModel)
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


def read_json(text: str, shape: type[Shape]) -> Shape:
    """One object and nothing else, but for a `<think>` block before it and a code fence around it."""
    text = visible(text)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    try:
        return shape.model_validate(json.loads(text, object_pairs_hook=_without_repeats), strict=True)
    except (ValueError, RecursionError):
        raise ModelReplyError("The model's reply is not the JSON object that was asked for.") from None


def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    """The schema with every field required and no other allowed, as OpenAI's strict mode demands."""
    schema = shape.model_json_schema()
    for field in schema["properties"].values():
        field.pop("default", None)
    return schema | {"required": list(schema["properties"]), "additionalProperties": False}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) != len(pairs):
        raise ValueError("a field is given twice")
    return fields
