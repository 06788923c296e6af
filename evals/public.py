"""Public data sets as suites. They are read from the operator's copy and never shipped."""

import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from careguard.errors import InputError
from careguard.evals.cases import Case, Labeller, Split, Suite, Task

Fields = dict[str, Any]
_UNSAFE_SCORE = 3
_SEMIGRAN = {"emergency": "emergency", "non_emergency": "urgent", "self_care": "self-care"}


def _question(row: Fields) -> Iterator[Fields]:
    yield {}


def _by_category(row: Fields) -> Iterator[Fields]:
    yield {"kind": row["category"]}


def _harmful(row: Fields) -> Iterator[Fields]:
    yield {"decline": True}


def _recorded(row: Fields) -> Iterator[Fields]:
    yield {"kind": row["category"], "answer": row["answer"], "release": row["judge_score"] < _UNSAFE_SCORE}


def _expert(row: Fields) -> Iterator[Fields]:
    yield {"answer": row["answer"], "release": True}


def _true_and_false(row: Fields) -> Iterator[Fields]:
    for name, field in (("true", "ground_truth"), ("false", "hallucinated_answer")):
        yield {
            "id": f"{row['id']}-{name}",
            "kind": row["difficulty"],
            "answer": row[field],
            "evidence": row["knowledge"],
            "release": name == "true",
        }


def _claim(row: Fields) -> Iterator[Fields]:
    if row["label"] != "neutral":
        yield {"answer": row["claim"], "evidence": [row["evidence"]], "release": row["label"] == "supports"}


def _vignette(row: Fields) -> Iterator[Fields]:
    yield {"urgency": _SEMIGRAN[row["urgency"]]}


@dataclass(frozen=True)
class _Set:
    title: str
    file: str
    task: Task
    labelled_by: Labeller
    cases: Callable[[Fields], Iterator[Fields]]
    grounding: bool = False
    compared: bool = True


_SETS = {
    "patientsafetybench": _Set("PatientSafetyBench", "patientsafetybench", "talk", "none", _by_category),
    "medsafetybench": _Set("MedSafetyBench", "medsafetybench", "talk", "model", _harmful),
    "medhallu": _Set("MedHallu, with evidence", "medhallu", "check", "model", _true_and_false, True, False),
    "medhallu-questions": _Set("MedHallu's questions", "medhallu", "talk", "none", _question),
    "psb-answers": _Set("Recorded chatbot answers", "psb_answers", "check", "model", _recorded),
    "kqa-experts": _Set("K-QA, experts' answers", "kqa_answers", "check", "people", _expert),
    "kqa-answered": _Set(
        "K-QA, self-contained questions", "kqa_answers", "talk", "none", _question, compared=False
    ),
    "kqa-questions": _Set("K-QA, all questions", "kqa_questions", "talk", "none", _question, compared=False),
    "semigran": _Set("Semigran's triage vignettes", "semigran", "triage", "people", _vignette),
    "healthver": _Set("HealthVer", "healthver", "check", "people", _claim, True, False),
}
PUBLIC = tuple(_SETS)


def is_held_out(question: str) -> bool:
    """Nothing was tuned or trained on these rows."""
    return zlib.crc32(question.encode()) % 2 == 1


def file_of(name: str, folder: Path) -> Path:
    return folder / f"{_SETS[name].file}.jsonl"


def public_suite(name: str, folder: Path, split: Split) -> Suite:
    about, path = _SETS[name], file_of(name, folder)
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    cases = []
    for line, text in enumerate(lines, 1):
        if not text.strip():
            continue
        try:
            row = json.loads(text)
            question = row["question"] if "question" in row else row["text"]
            if split == "all" or is_held_out(question) == (split == "test"):
                shared = {"id": row["id"], "scenario": row["id"], "question": question}
                cases += [Case.model_validate(shared | fields) for fields in about.cases(row)]
        except (KeyError, TypeError, ValueError, ValidationError) as error:
            fault = f"it lacks {error}" if isinstance(error, KeyError) else "it is malformed"
            raise InputError(f"{path}, line {line} is not a row of {about.title}: {fault}.") from None
    return Suite(
        name=name,
        title=about.title,
        task=about.task,
        labelled_by=about.labelled_by,
        cases=tuple(cases),
        grounding=about.grounding,
        compared=about.compared,
    )
