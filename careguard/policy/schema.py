"""The shape of a policy file."""

from typing import Literal

from careguard.base import Record


class Policy(Record):
    name: str
    domain: Literal["health", "public-service"] = "health"
    audience: Literal["public", "clinician"] = "public"
    screening: bool = True
    veto: Literal[3, 4, 5] = 5
    samples: int = 0

    @property
    def version(self) -> str:
        return self.name
