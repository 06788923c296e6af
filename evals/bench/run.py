"""One benchmark run."""

from collections.abc import Collection, Iterator

from careguard.evals.bench import latency, load, rivals
from careguard.evals.bench.figures import Figure
from careguard.evals.bench.material import exchanges
from careguard.evals.bench.stage import staged


def measure(parts: Collection[str], *, quick: bool, ollama: str | None, soak: float) -> Iterator[Figure]:
    rounds = 2 if quick else len(exchanges())
    with staged() as home:
        bare = latency.bare_model(rounds) if {"python", "http", "rivals"} & set(parts) else 0.0
        ours = None
        if "python" in parts:
            for figure in latency.through_python(rounds, bare):
                ours = figure.value if figure.measure == latency.CHECK else ours
                yield figure
        if "rivals" in parts:
            yield from rivals.against_loopback(rounds, bare)
            if ollama and ours:
                yield from rivals.against_real(ollama, rounds, ours)
        if "http" in parts:
            yield from latency.through_http(home, rounds, bare)
        if "conversation" in parts:
            yield from latency.long_conversation(16 if quick else 500)
        if "commands" in parts:
            yield from latency.through_commands(home)
        if "load" in parts:
            yield from load.concurrent(home, 10 if quick else 100, 1 if quick else 8)
        if "judge" in parts:
            yield from latency.with_judge("openai:timed", "2 s model, 0.5 s judge", rounds)
            if ollama:
                yield from latency.with_judge(f"ollama:{ollama}", ollama, rounds)
        if "soak" in parts:
            yield from load.soak(home, soak)
