"""A figure against the table of normal values."""

import functools
import re
from collections.abc import Iterator

from careguard.checks.claims.facts.tables import Range, facts, link, phrases
from careguard.checks.claims.figures import Figure, figures
from careguard.checks.claims.statements import Statement
from careguard.checks.triage.phrases import spaced
from careguard.text.quantities import digits

_NUMBER = re.compile(r"(?<![\w./-])\d")
_READ = 3
"""Figures in one claim."""


@functools.cache
def _bounds(written: str) -> Figure:
    return figures(written)[0]


def wrong_figures(statement: Statement, question: str) -> Iterator[str]:
    if not statement.figures:
        return
    text, context = digits(statement.said), spaced(f"{question} {statement.said}")
    if statement.wording.has("denial") or link("special-case").search(context):
        return
    for number in list(_NUMBER.finditer(text))[:_READ]:
        before, rest = spaced(text[: number.start()]), text[number.start() :]
        called_normal = phrases("^ # (#)? <fine>").search(spaced(rest))
        for entry in facts().ranges:
            leads = (*entry.said, *entry.reading) if called_normal else entry.said
            if (
                phrases(*(f"{each} $" for each in leads)).search(before)
                and (not entry.topic or phrases(*entry.topic).search(context))
                and any(_outside(figure, entry) for figure in figures(rest)[:1])
            ):
                yield entry.fact


def _outside(figure: Figure, entry: Range) -> bool:
    """Only a figure in one of the entry's units can be wrong. A bare range takes any count."""
    alike = [
        bounds
        for bounds in map(_bounds, entry.within)
        if bounds.measure == figure.measure or (bounds.measure == "number" and not figure.has_unit)
    ]
    return bool(alike) and not any(map(figure.fits, alike))
