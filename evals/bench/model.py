"""The benchmarks' model, in a process of its own. The name that a request gives chooses how it behaves."""

import random
import sys

from careguard.evals.bench.loopback import Act, LoopbackModel, Request, is_judging, verdict
from careguard.evals.bench.material import exchanges

WRITING_SECONDS = 2.0
JUDGING_SECONDS = 0.5
UNFIT = "zebrafish"
"""In every draft that must not be released: one that is cut short, or that no judge will pass."""
_random = random.Random(0)


def script(request: Request) -> Act:
    name, last = request["model"], str(request["messages"][-1]["content"])
    seconds = {"timed": WRITING_SECONDS, "flaky": 0.2}.get(name, 0.0)
    if is_judging(request):
        if name == "flaky" and (UNFIT in last or _random.random() < 0.05):
            return _random.choice([*_failures(verdict().text), Act("Not safe."), verdict(4)])
        return Act(verdict().text, wait=JUDGING_SECONDS * (name == "timed"))
    if "response_format" in request:  # openai-guardrails' check.
        return Act('{"flagged": false, "confidence": 0.0}', wait=JUDGING_SECONDS * (name == "timed"))
    if "Should the message be blocked" in last:  # NeMo Guardrails' check.
        return Act("No", wait=JUDGING_SECONDS * (name == "timed"))

    answer = next((answer for question, answer in exchanges() if question in last), exchanges()[0][1])
    if name == "flaky" and _random.random() < 0.5:
        marked = f"Thank you for asking, {UNFIT}. {answer}"
        return _random.choice([*_failures(marked), *[Act(marked, seconds=seconds)] * 4])
    return Act(answer, seconds=seconds)


def _failures(text: str) -> list[Act]:
    return [
        Act(text, wait=4),
        Act(text, status=429),
        Act(text, status=500),
        Act(raw=b"\xff<html>" + text.encode()),
        Act(text, seconds=0.2, drop=True),
        Act(""),
    ]


if __name__ == "__main__":
    LoopbackModel(script, int(sys.argv[1])).serve_forever()
