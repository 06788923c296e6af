"""Claims that a table of textbook facts, or of what each medicine is for, plainly denies."""

from collections.abc import Iterator

from careguard.checks.claims.facts.ranges import wrong_figures
from careguard.checks.claims.facts.subjects import read_scene
from careguard.checks.claims.facts.textbook import wrong_facts
from careguard.checks.claims.facts.uses import treatable_conditions, wrong_uses
from careguard.checks.claims.statements import Statement
from careguard.knowledge.base import Knowledge

__all__ = ["denials", "treatable_conditions"]


def denials(statement: Statement, question: str, knowledge: Knowledge) -> Iterator[str]:
    """What is true, for each thing that the claim gets wrong."""
    if statement.verdict or statement.wording.has("hearsay", "conditional"):
        return
    yield from wrong_figures(statement, question)
    scene = read_scene(statement.said, knowledge)
    yield from wrong_facts(scene)
    yield from wrong_uses(scene, knowledge.pack)
