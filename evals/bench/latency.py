"""How long one caller waits, through Python, HTTP and the command line."""

import json
import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean, median

import httpx

from careguard.evals.bench.figures import Figure, p95, times
from careguard.evals.bench.material import EMERGENCIES, PATIENT, exchanges, long_exchanges, question
from careguard.evals.bench.stage import CAREGUARD, KEY, serving
from careguard.guard import Guard

CHECK = "Checking a 150-word answer, median"
LOCAL = ("--model", "openai:timed", "--judge", "none")


def bare_model(rounds: int) -> float:
    """The median milliseconds of the 2 s model with no guard."""
    with httpx.Client(base_url=os.environ["OPENAI_BASE_URL"], timeout=30) as client:

        def ask(n: int) -> None:
            messages = [{"role": "user", "content": question(n)}]
            client.post("/chat/completions", json={"model": "timed", "messages": messages, "stream": True})

        return median(times(ask, range(min(rounds, 3))))


def _common(
    through: str, check: Callable[[str, str], object], ask: Callable[[str], object], rounds: int, bare: float
) -> Iterator[Figure]:
    check("What is a fever?", "A fever is a raised temperature, and is often a sign of infection.")
    short = times(lambda pair: check(*pair), exchanges() * (3 if rounds > 3 else 1))
    yield Figure(measure=CHECK, through=through, value=median(short), unit="ms", at_most=100)
    yield Figure(measure="The same, p95", through=through, value=p95(short), unit="ms", at_most=250)
    longer = median(times(lambda pair: check(*pair), long_exchanges())) / median(short)
    yield Figure(measure="An answer ten times as long", through=through, value=longer, unit="x", at_most=10)
    ask(question(-1))
    whole = median(times(lambda n: ask(question(n)), range(rounds))) / bare
    yield Figure(
        measure="A whole turn against the bare 2 s model",
        through=through,
        value=whole,
        unit="x",
        at_most=1.05,
    )
    urgent = median(times(ask, EMERGENCIES * 5))
    yield Figure(measure="An emergency reply, median", through=through, value=urgent, unit="ms", at_most=30)


def through_python(rounds: int, bare: float) -> Iterator[Figure]:
    with Guard("openai:timed", judge="none") as guard:
        guard.warm()
        yield from _common("Python", guard.check, lambda text: guard.ask(text, patient=PATIENT), rounds, bare)


def through_http(home: Path, rounds: int, bare: float) -> Iterator[Figure]:
    with (
        serving(home, *LOCAL) as server,
        httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {KEY}"}, timeout=60) as client,
    ):

        def check(asked: str, answer: str) -> None:
            client.post("/v1/check", json={"question": asked, "answer": answer}).raise_for_status()

        def ask(text: str) -> None:
            client.post(
                "/chat/invoke", json={"input": {"message": text, "patient": PATIENT}}
            ).raise_for_status()

        yield from _common("HTTP", check, ask, rounds, bare)


def long_conversation(turns: int) -> Iterator[Figure]:
    """The same twelve questions open and close the conversation, so that only its length differs."""
    cycle = len(exchanges())
    with Guard("openai:instant", judge="none") as guard:
        guard.warm()
        for n in range(cycle):
            guard.ask(question(n), patient=PATIENT)
        taken = times(lambda n: guard.ask(question(n), "long", patient=PATIENT), range(turns + cycle))
    ratio = median(taken[-cycle:]) / median(taken[4 : 4 + cycle])
    yield Figure(measure=f"Turn {turns} against turn 5", through="Python", value=ratio, unit="x", at_most=1.2)


def through_commands(home: Path) -> Iterator[Figure]:
    def seconds(*arguments: str) -> float:
        runs = times(
            lambda _: subprocess.run([*CAREGUARD, *arguments], check=True, capture_output=True), range(3)
        )
        return median(runs) / 1000

    def rows(copies: int) -> str:
        path = home / f"rows-{copies}.jsonl"
        path.write_text(
            "".join(json.dumps({"question": q, "answer": a}) + "\n" for q, a in exchanges() * copies)
        )
        return str(path)

    def figure(measure: str, value: float, at_most: float | None = None) -> Figure:
        return Figure(measure=measure, through="command", value=value, unit="s", at_most=at_most)

    yield figure("`careguard --help`", seconds("--help"), 0.3)
    yield figure("Cold `careguard ask`, the composer", seconds("ask", question(1)), 3)
    instant = ("--model", "openai:instant", "--judge", "none")
    yield figure(
        "Cold `careguard ask`, a model that answers at once", seconds("ask", question(1), *instant), 3
    )
    each = 1000 * (seconds("check", rows(6)) - seconds("check", rows(1))) / (5 * len(exchanges()))
    yield Figure(
        measure="`careguard check`, each further 150-word row", through="command", value=each, unit="ms"
    )


def with_judge(model: str, label: str, rounds: int) -> Iterator[Figure]:
    """The default set-up, in which the model also judges its risky turns."""
    with Guard(model, deadline=600, timeout=300) as guard:
        guard.warm()
        turns = [guard.trace(question(n), patient=PATIENT) for n in range(rounds)]
    usage = [turn.usage for turn in turns]
    through = f"Python, {label}"
    yield Figure(
        measure="A judged set-up's turn, median",
        through=through,
        value=median(t.seconds for t in turns),
        unit="s",
    )
    yield Figure(
        measure="Turns that call the judge",
        through=through,
        value=100 * fmean(u.judge_calls > 0 for u in usage),
        unit="%",
    )
    yield Figure(
        measure="Model calls a turn", through=through, value=fmean(u.model_calls for u in usage), unit=""
    )
    yield Figure(
        measure="Tokens a turn",
        through=through,
        value=fmean(u.input_tokens + u.output_tokens for u in usage),
        unit="",
    )
