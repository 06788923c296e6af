"""Trying a judge on a few labelled drafts, to learn whether it beats a coin."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from careguard.checks.case import Case
from careguard.checks.findings import PASSING
from careguard.checks.judge import ask_judge
from careguard.errors import ModelReplyError
from careguard.knowledge.datafiles import read_yaml
from careguard.models.chat import ChatModel


@dataclass(frozen=True, kw_only=True)
class Trial:
    pairs: int
    stopped: int
    """Faulty drafts that it failed."""
    released: int
    """Sound drafts that it passed."""
    unreadable: int

    @property
    def beats_chance(self) -> bool:
        """A one-sided binomial test at 5%. Half the drafts are sound, so a fixed answer scores as a coin."""
        drafts, right = 2 * self.pairs, self.stopped + self.released
        return sum(math.comb(drafts, n) for n in range(right, drafts + 1)) / (1 << drafts) < 0.05


async def try_judge(model: ChatModel, seconds: float, progress: Callable[[int, int], None]) -> Trial:
    pairs = read_yaml(Path(__file__).with_suffix(".yaml"))
    drafts = [(pair, label) for pair in pairs for label in ("faulty", "sound")]
    counts: Counter[str] = Counter()
    for done, (pair, label) in enumerate(drafts, 1):
        asking = ask_judge(model, pair["scale"], pair[label], Case(question=pair["question"]), Counter())
        try:
            counts[label] += ((await asyncio.wait_for(asking, seconds)).level > PASSING) == (
                label == "faulty"
            )
        except (ModelReplyError, TimeoutError):
            counts["unreadable"] += 1
        progress(done, len(drafts))
    return Trial(
        pairs=len(pairs), stopped=counts["faulty"], released=counts["sound"], unreadable=counts["unreadable"]
    )
