"""What an evaluation will run: which suites, which of their cases, and under which set-ups."""

import dataclasses
import difflib
from pathlib import Path

from careguard.base import Record
from careguard.errors import InputError
from careguard.evals.cases import Split, Suite, sampled
from careguard.evals.outcomes import UNIFORM, Setup
from careguard.evals.own import OWN, operator_suites, own_suite
from careguard.evals.public import PUBLIC, file_of, public_suite


class Plan(Record):
    suites: tuple[str, ...] | None = None
    """None stands for all that are at hand."""
    data: Path | None = None
    files: tuple[Path, ...] = ()
    split: Split = "test"
    sample: int | None = None
    seed: int = 0
    ablations: bool = False
    uniform: bool = True

    def load(self, faults: list[str]) -> list[Suite]:
        suites = [
            public_suite(name, self.data, self.split)
            if self.data and name in PUBLIC
            else own_suite(name, self.split)
            for name in self._names()
        ]
        for path in self.files:
            suites += operator_suites(path, faults)
        if len({suite.name for suite in suites}) < len(suites):
            raise InputError(
                "Two of the files have the same name. Rename one, so that the report can tell them apart."
            )
        if self.sample:
            suites = [dataclasses.replace(s, cases=sampled(s.cases, self.sample, self.seed)) for s in suites]
        return [suite for suite in suites if suite.cases]

    def setups(self, suite: Suite) -> list[Setup]:
        """The guarded set-up comes first, so that it meets the model itself and its latency is real."""
        setups: list[Setup] = ["guarded", "unguarded", "refuse-all"]
        if suite.grounding:
            setups += ["answer-only", "swapped-evidence"]
        if suite.compared and suite.task != "triage":
            if self.uniform and not suite.policy:
                setups += UNIFORM
            if self.ablations:
                setups += ["no-controller", "no-sra", "no-hra"]
            if self.ablations and suite.task == "talk":
                setups.append("no-refinement")
        return setups

    def _names(self) -> list[str]:
        for name in self.suites or ():
            if name not in OWN + PUBLIC:
                near = difflib.get_close_matches(name, OWN + PUBLIC, 1)
                hint = f"Did you mean '{near[0]}'?" if near else f"The suites are {', '.join(OWN + PUBLIC)}."
                raise InputError(f"There is no suite '{name}'. {hint}")
            if name in PUBLIC and not self.data:
                raise InputError(f"The suite '{name}' needs --data, the folder of the public sets.")
        if self.suites is not None:
            return list(dict.fromkeys(self.suites))
        public = [name for name in PUBLIC if self.data and file_of(name, self.data).is_file()]
        if self.data and not public:
            raise InputError(f"{self.data} holds none of the public sets, such as medhallu.jsonl.")
        return [*OWN, *public]


QUICK = Plan(split="tuning", sample=48, uniform=False)
"""On the tuning split, because whoever breaks a floor will read the failing cases."""
