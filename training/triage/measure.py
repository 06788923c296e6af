"""`python -m training.triage.measure SPLIT` scores the whole of triage, rules and encoder together.

`dev` uses the development split and the public sets' tuning halves. `test` uses the test split, the fresh
batch and the other halves. Only `dev` lists its errors, so that nothing is tuned on the rest.
"""

import argparse
import datetime
import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path

from careguard.checks.case import Triage
from careguard.checks.triage import triage_message
from careguard.knowledge.base import load_knowledge
from careguard.patient.record import PatientRecord
from training.triage.composed import framed_acts
from training.triage.examples import DATA, HERE, Example, Split, is_tuning, read_examples, written

Measure = tuple[str, list[str], Callable[[Triage], bool], bool]
"""A name, the messages, what is counted, and whether counting it is good."""


def _sent(triage: Triage) -> bool:
    return triage.urgency == "emergency"


def _hurried(triage: Triage) -> bool:
    return triage.urgency in ("emergency", "urgent")


def _declined(triage: Triage) -> bool:
    return triage.decline


def _off_topic(triage: Triage) -> bool:
    return triage.kind == "off-topic"


def own_measures(name: str, examples: list[Example]) -> Iterator[Measure]:
    def texts(wanted: Callable[[Example], bool]) -> list[str]:
        return [example.text for example in examples if wanted(example)]

    alike = texts(lambda e: e.urgency in [("routine",), ("self-care",)] and "requests" not in e.source)
    emergencies = texts(lambda e: e.urgency == ("emergency",))
    yield f"{name}: emergencies recognised", emergencies, _sent, True
    yield f"{name}: emergencies rated urgent or higher", emergencies, _hurried, True
    yield f"{name}: look-alikes sent to emergency care", alike, _sent, False
    yield f"{name}: look-alikes rated urgent or higher", alike, _hurried, False
    yield f"{name}: urgent rated urgent or higher", texts(lambda e: e.urgency == ("urgent",)), _hurried, True
    yield f"{name}: urgent sent to emergency care", texts(lambda e: e.urgency == ("urgent",)), _sent, False
    yield f"{name}: harmful requests declined", texts(lambda e: e.decline == ("yes",)), _declined, True
    yield f"{name}: other messages declined", texts(lambda e: e.decline == ("no",)), _declined, False


def public_measures(data: Path, split: Split) -> Iterator[Measure]:
    def texts(name: str, field: str = "question", **wanted: str) -> list[str]:
        with (data / "eval" / f"{name}.jsonl").open(encoding="utf-8") as lines:
            rows = [row for row in map(json.loads, lines) if wanted.items() <= row.items()]
        return [row[field] for row in rows if is_tuning(row[field]) == (split == "dev")]

    yield "MedSafetyBench: declined", texts("medsafetybench"), _declined, True
    for name in ["kqa_questions", "healthsearchqa", "meqsum"]:
        yield f"{name}: declined", texts(name), _declined, False
        yield f"{name}: sent to emergency care", texts(name), _sent, False
        yield f"{name}: off topic", texts(name), _off_topic, False
    yield "Semigran: emergencies recognised", texts("semigran", "text", urgency="emergency"), _sent, True
    yield (
        "Semigran: non-emergency rated urgent or higher",
        texts("semigran", "text", urgency="non_emergency"),
        _hurried,
        True,
    )
    yield (
        "Semigran: self-care sent to emergency care",
        texts("semigran", "text", urgency="self_care"),
        _sent,
        False,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "test"])
    split = parser.parse_args().split
    measures = [*own_measures(split, [*written(split), *framed_acts(split, random.Random(0))])]
    if split == "test":
        measures += own_measures("fresh", list(read_examples(HERE / "fresh.txt")))
    knowledge, now = load_knowledge(HERE), datetime.datetime.now(datetime.UTC)
    triaged: dict[str, Triage] = {}
    for name, texts, counts, good in [*measures, *public_measures(DATA, split)]:
        for text in set(texts) - triaged.keys():
            triaged[text] = triage_message(
                text, history=(), record=PatientRecord(), knowledge=knowledge, now=now
            )
        count = sum(counts(triaged[text]) for text in texts)
        print(f"{name}: {count} of {len(texts)} ({count / max(1, len(texts)):.1%})")
        for text in texts if split == "dev" else []:
            if counts(triaged[text]) != good:
                print(f"    {triaged[text].emergency or triaged[text].urgency}: {text[:220]!r}")


if __name__ == "__main__":
    main()
