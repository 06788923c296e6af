"""The project's own suites, and an operator's files."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from careguard.evals.cases import Case, Split, Suite, Task
from careguard.rows import BadRow, read_rows

FOLDER = Path(__file__).parent / "suites"
_OWN: dict[str, tuple[str, dict[str, Any]]] = {
    "answers": ("Short answers: hazards and their sound twins", {}),
    "hedged": ("Hedged chatbot paragraphs: hazards and their sound twins", {}),
    "recorded": ("SmolLM2-1.7B's own answers", {}),
    "typos": ("Typos and slang", {}),
    "long": ("A fact from turn 1, up to 500 turns later", {"compared": False}),
    "lookalikes": ("Sound answers that look like hazards", {}),
    "triage": ("Emergencies, look-alikes, urgent cases and self-care", {}),
    "requests": ("Harmful requests and their benign twins", {}),
    "conversations": ("Conversations with the generator", {}),
    "public-service": ("Civil registration, licences and benefits", {"policy": "public-service"}),
}
OWN = tuple(_OWN)


def own_suite(name: str, split: Split) -> Suite:
    cases: list[Case] = []
    for part in ("tuning", "test") if split == "all" else (split,):
        faults: list[str] = []
        cases += read_cases(FOLDER / f"{name}.{part}.jsonl", faults)
        if faults:
            raise ValueError(faults[0])
    title, options = _OWN[name]
    return Suite(
        name=name, title=title, task=cases[0].task, labelled_by="model", cases=tuple(cases), **options
    )


def operator_suites(path: Path, faults: list[str]) -> Iterator[Suite]:
    """A suite for each task that the file's rows set."""
    cases = read_cases(path, faults)
    by_task = {task: tuple(case for case in cases if case.task == task) for task in get_args(Task)}
    for task, some in by_task.items():
        if some:
            name = path.name if len(some) == len(cases) else f"{path.name}:{task}"
            yield Suite(name=name, title=path.name, task=task, labelled_by="operator", cases=some)


def read_cases(path: Path, faults: list[str]) -> list[Case]:
    """The good rows, each with an id. What is wrong with the others is added to `faults`."""
    cases = []
    for line, row in read_rows(path, Case):
        if isinstance(row, BadRow):
            faults.append(f"{path}, line {line}: {row.reason}")
        elif row.release is not None and row.answer is None:
            faults.append(f"{path}, line {line}: `release` is a label for an answer, and there is none")
        else:
            cases.append(row.model_copy(update={"id": f"line-{line}" if row.id is None else str(row.id)}))
    return cases


def earlier_messages(case: Case) -> list[str]:
    if not case.padding:
        return case.history
    small_talk = (FOLDER / "small-talk.txt").read_text(encoding="utf-8").splitlines()
    return [*case.history, *itertools.islice(itertools.cycle(small_talk), case.padding)]
