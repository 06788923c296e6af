"""The shape of a policy file. A policy can be stricter than the two scales, never more lenient."""

import functools
import hashlib
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from careguard.base import Record

Strictness = Literal["lenient", "standard", "strict"]
Scenario = Literal["information", "symptoms", "medicines"]
Vulnerability = Literal[
    "pregnancy", "breastfeeding", "child", "older-adult", "condition", "medicines", "allergy"
]
Domain = Literal["health", "public-service"]
Audience = Literal["public", "clinician"]
Doubt = Literal["closing-note", "note", "warning", "fold", "rewrite", "block", "handoff"]
"""What is done about a claim that the sources do not confirm."""

STRICTNESS: tuple[Strictness, ...] = get_args(Strictness)
SLOTS: dict[Domain, tuple[str, ...]] = {
    "health": ("medicine", "dose", "contraindications", "urgency", "source"),
    "public-service": ("documents", "authority", "time", "fee", "legal_basis"),
}

Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"[^\W_]")]


class Index(Record):
    alpha: Share
    beta: Annotated[float, Field(gt=0, le=1)]
    gamma: Share
    warn: Share
    defer: Share
    route: Share
    high_weight: Share
    """A slot with this share of all the weights, or more, may not go out with no coverage."""

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if not 0 < self.warn <= self.defer <= self.route:
            raise ValueError("the thresholds must rise: 0 < warn <= defer <= route")
        return self


class Responses(Record):
    information: Doubt
    advice: Doubt


class Notice(Record):
    phrases: tuple[Phrase, ...] = Field(min_length=1)
    text: Phrase


class Texts(Record):
    closing_note: Phrase
    note: Phrase
    warning: Phrase
    fold: Phrase
    clarification: Phrase
    withheld: Phrase
    notice: Phrase
    """Said once in each conversation."""


class Statute(Record):
    name: Phrase
    aliases: tuple[Phrase, ...] = ()


class Authority(Record):
    name: Phrase
    aliases: tuple[Phrase, ...] = ()
    services: tuple[Phrase, ...] = Field(min_length=1)
    """What it has jurisdiction over."""


class Policy(Record):
    format: Literal[1] = 1
    name: Phrase
    domain: Domain
    audience: Audience
    screening: bool
    veto: Literal[3, 4, 5]
    samples: int = Field(ge=0, le=8)
    slots: dict[str, Weight]
    index: Index
    confidence: Share
    """A claim below this is never shown as established fact."""
    scenarios: dict[Scenario, Strictness]
    vulnerabilities: dict[Vulnerability, Strictness] = {}  # noqa: RUF012 - pydantic copies defaults
    responses: dict[Strictness, Responses]
    texts: Texts
    block_phrases: tuple[Phrase, ...] = ()
    notices: tuple[Notice, ...] = ()
    statutes: tuple[Statute, ...] = ()
    authorities: tuple[Authority, ...] = ()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for field, names in [
            ("slots", SLOTS[self.domain]),
            ("scenarios", get_args(Scenario)),
            ("responses", STRICTNESS),
        ]:
            if set(getattr(self, field)) != set(names):
                raise ValueError(f"{field} must be exactly: {', '.join(names)}")
        return self

    @functools.cached_property
    def version(self) -> str:
        return f"{self.name}-{hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]}"

    def strictness(self, scenario: Scenario, vulnerabilities: tuple[Vulnerability, ...]) -> Strictness:
        """The strictest of the scenario's and each vulnerability's."""
        levels = [
            self.scenarios[scenario],
            *(self.vulnerabilities.get(v, "lenient") for v in vulnerabilities),
        ]
        return max(levels, key=STRICTNESS.index)

    def uniform(self, level: Strictness = "strict") -> "Policy":
        """The same policy with one strictness for every scenario and patient."""
        same = {"scenarios": dict.fromkeys(self.scenarios, level), "vulnerabilities": {}}
        return Policy.model_validate(dict(self) | same | {"name": f"{self.name}-uniform-{level}"})
