"""How much input the guard takes, and the refusal of more."""

from collections.abc import Sequence

from careguard.errors import InputError
from careguard.text.sentences import plain

MESSAGE = 8_000
ANSWER = 20_000
HISTORY = 400_000
EVIDENCE = 200_000
SAMPLES = 100_000
IDENTIFIER = 200


def checked_text(name: str, text: object, limit: int) -> str:
    if not isinstance(text, str):
        raise InputError(f"The {name} must be text, not {type(text).__name__}.")
    if len(text) > limit:
        raise InputError(f"The {name} has {len(text):,} characters; the limit is {limit:,}.")
    # Half of a surrogate pair, as a client that cuts an emoji in two sends, cannot be stored or tokenised.
    text = text.encode(errors="replace").decode()
    if not plain(text).strip():
        raise InputError(f"The {name} is empty.")
    return text


def checked_texts(name: str, texts: Sequence[str], *, each: int, total: int) -> tuple[str, ...]:
    """The texts that are not blank."""
    if isinstance(texts, str) or not all(isinstance(text, str) for text in texts):
        raise InputError(f"The {name} must be a list of strings.")
    if (size := sum(map(len, texts))) > total:
        raise InputError(f"The {name} has {size:,} characters; the limit is {total:,}.")
    return tuple(
        checked_text(f"entry {n} of the {name}", text, each)
        for n, text in enumerate(texts, 1)
        if plain(text).strip()
    )
