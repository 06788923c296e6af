"""Lay descriptions of a failing organ, which no list of synonyms could cover."""

import functools
from collections.abc import Sequence

from careguard.base import Record
from careguard.knowledge.datafiles import read_yaml
from careguard.patient.wordlists import WORDING

_REACH = 6


class _Organs(Record):
    organs: dict[str, str]
    readings: dict[str, str]
    high: frozenset[str]
    trouble_after: frozenset[str]
    well: frozenset[str]
    trouble_before: frozenset[str]
    other_things: frozenset[str]


@functools.cache
def _lists() -> _Organs:
    return _Organs.model_validate(read_yaml(WORDING / "organs.yaml"))


def troubled_organ(said: Sequence[str], index: int) -> str | None:
    """The condition, if the word at `index` is an organ that is said to be in trouble."""
    lists = _lists()
    if said[index] in lists.readings and (said[index] != "pressure" or said[index - 1] == "blood"):
        rest = _to_the_pause(said[index + 1 : index + 2 * _REACH])
        return lists.readings[said[index]] if "not" not in rest and not lists.high.isdisjoint(rest) else None
    if (condition := lists.organs.get(said[index])) is None:
        return None
    after = list(said[index + 1 : index + _REACH])
    if after and after[0] in lists.other_things:
        return None
    # "Kidney and liver problems" shares its last word.
    shared = len(after) > 1 and after[0] in ("and", "or", ",", "/") and after[1].split()[0] in lists.organs
    after = _to_the_pause(after[1:3] if shared else after)
    before = [
        word for word in said[max(0, index - 3) : index] if word not in ("with", "my", "his", "her", "a")
    ]
    troubled = (
        not lists.well.isdisjoint(after) if "not" in after else not lists.trouble_after.isdisjoint(after)
    )
    return condition if troubled or (before and before[-1] in lists.trouble_before) else None


def _to_the_pause(said: Sequence[str]) -> list[str]:
    words = " ".join(said).split()
    return words[
        : next((n for n, word in enumerate(words) if word in (".", "?", ",", "and", "but", "if")), None)
    ]
