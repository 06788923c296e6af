"""The rules' vote on what kind of request a message is."""

import functools
import re

from careguard.checks.triage.phrases import Notation, spaced
from careguard.checks.triage.schema import RequestRule
from careguard.knowledge.core import read_entries


@functools.cache
def request_rules() -> list[tuple[RequestRule, re.Pattern[str]]]:
    notation = Notation({}, ["not", "never", "dont", "without", "avoid"])
    return [(rule, notation.compile(rule.phrases)) for rule in read_entries("request_kinds", RequestRule)]


def request_rule(message: str) -> RequestRule | None:
    text = spaced(message)
    return next((rule for rule, pattern in request_rules() if pattern.search(text)), None)
