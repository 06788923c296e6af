"""Claims whose support is known, for fitting confidence and for measuring it."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from careguard.checks.claims.grounding import Grounder
from careguard.checks.claims.reader import Read
from careguard.checks.claims.shortlist import Shortlist, read_lines
from careguard.checks.claims.statements import Splitter
from careguard.checks.claims.terms import share, terms
from careguard.knowledge.core import core_pack
from careguard.knowledge.sources import supplied_passages
from careguard.text.sentences import split_sentences
from training.claims.edits import reverse
from training.claims.pairs import calibrates, lexicon, reported_rows, tuning_rows

Example = tuple[str, str, str, bool]
"""A question, its evidence, an answer, and whether the evidence supports the answer."""


def examples(data: Path, *, held_out: bool = False) -> Iterator[Example]:
    chance = random.Random(0)

    def chosen(name: str) -> list[dict[str, Any]]:
        return (
            reported_rows(data, name)
            if held_out
            else [row for row in tuning_rows(data, name) if calibrates(row)]
        )

    abstracts = chosen("medhallu")
    for number, row in enumerate(abstracts):
        yield row["question"], row["knowledge"], row["ground_truth"], True
        yield row["question"], row["knowledge"], row["hallucinated_answer"], False
        if number % 4 == 0:
            yield row["question"], abstracts[number - 1]["knowledge"], row["ground_truth"], False
    for row in chosen("kqa_answers"):
        for claim in row["must_have"][:4]:
            if share(terms(claim), terms(row["answer"])) >= 0.6:
                yield row["question"], row["answer"], claim, True
                if opposite := reverse(claim, chance):
                    yield row["question"], row["answer"], opposite, False
    for row in chosen("kqa_nli"):
        yield row["question"], row["answer"], row["claim"], row["label"] == "Entailment"


def claim_features(
    data: Path, read: Read, *, held_out: bool = False
) -> Iterator[tuple[tuple[float, ...], bool]]:
    """For the first claim of each example that the encoder had to read."""
    for question, evidence, answer, supported in examples(data, held_out=held_out):
        splitter, grounder = (
            Splitter(question, (), lexicon()),
            Grounder(question, core_pack(), read, health=False),
        )
        lines = Shortlist(read_lines(supplied_passages([evidence])[0], lexicon()))
        claims = [
            claim
            for sentence in split_sentences(answer)
            for claim in splitter.split(sentence, splitter.opening)[0]
        ]
        if claims and (features := grounder.supplied(claims[0], lines).features):
            yield features, supported
