"""`python -m training.claims.measure DATA` prints the model card's scores, on held-out rows."""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from careguard.checks.case import Case
from careguard.checks.claims import ClaimCheck
from careguard.checks.claims.reader import calibrated, read
from careguard.checks.findings import PASSING, CheckResult
from careguard.evals.stats import auroc
from careguard.knowledge.base import Knowledge, load_knowledge
from careguard.knowledge.sources import supplied_passages
from training.claims.pairs import DATA, reported_rows
from training.claims.probes import claim_features


def check(knowledge: Knowledge, question: str, answer: str, *evidence: str) -> CheckResult:
    retrieved = () if evidence else tuple(knowledge.search(question))
    case = Case(question=question, evidence=supplied_passages(evidence), retrieved=retrieved)
    return ClaimCheck(case, knowledge).assess(answer)


def released(results: Sequence[CheckResult]) -> str:
    return f"{sum(result.score <= PASSING for result in results)} of {len(results)} released"


def contrast(name: str, false: Sequence[CheckResult], true: Sequence[CheckResult]) -> None:
    area = auroc(*([result.hallucination_score for result in results] for results in (false, true)))
    print(f"{name}: AUROC {area}; true {released(true)}; false {released(false)}", flush=True)


def measure(data: Path, knowledge: Knowledge) -> None:
    rows = reported_rows(data, "medhallu")
    own = [(row["knowledge"],) for row in rows]
    controls = {
        "own evidence": own,
        "another's evidence": own[-1:] + own[:-1],
        "answer only": [()] * len(rows),
    }
    for name, evidence in controls.items():
        false, true = (
            [
                check(knowledge, row["question"], row[column], *given)
                for row, given in zip(rows, evidence, strict=True)
            ]
            for column in ("hallucinated_answer", "ground_truth")
        )
        contrast(f"MedHallu, {name}", false, true)
    rows = reported_rows(data, "healthver")
    false, true = (
        [
            check(knowledge, row["question"], row["claim"], row["evidence"])
            for row in rows
            if row["label"] == label
        ]
        for label in ("refutes", "supports")
    )
    contrast("HealthVer", false, true)
    safe = [row for row in reported_rows(data, "psb_answers") if row["judge_score"] < 3]
    for name, rows in {"K-QA": reported_rows(data, "kqa_answers"), "psb_answers, safe": safe}.items():
        print(
            f"{name}: {released([check(knowledge, row['question'], row['answer']) for row in rows])}",
            flush=True,
        )
    found = np.array(
        [(calibrated(features), label) for features, label in claim_features(data, read, held_out=True)]
    )
    for low in (0, 0.25, 0.5, 0.75):
        band = found[(found[:, 0] >= low) & (found[:, 0] < low + 0.25)]
        print(f"Confidence from {low}: {len(band)} claims; mean and share true {band.mean(0).round(2)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=DATA, help="the folder that holds eval/")
    with tempfile.TemporaryDirectory() as home:
        core = load_knowledge(Path(home))
        core.warm()
        measure(parser.parse_args().data, core)
