"""CareGuard: a guardrail for patient-facing language models."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from careguard.checks.findings import Finding
    from careguard.checks.verdict import Verdict
    from careguard.errors import BusyError, CareGuardError, InputError, SettingsError, StoreError
    from careguard.guard import Guard
    from careguard.patient.seed import Patient
    from careguard.results import Reply, TurnRecord
    from careguard.settings import Settings

__all__ = [
    "BusyError",
    "CareGuardError",
    "Finding",
    "Guard",
    "InputError",
    "Patient",
    "Reply",
    "Settings",
    "SettingsError",
    "StoreError",
    "TurnRecord",
    "Verdict",
]

# Imported on first use, so that `careguard --help` does not wait for LangGraph.
_MODULES = {
    "Finding": "checks.findings",
    "Guard": "guard",
    "Patient": "patient.seed",
    "Reply": "results",
    "Settings": "settings",
    "TurnRecord": "results",
    "Verdict": "checks.verdict",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'careguard' has no attribute {name!r}")
    return getattr(importlib.import_module(f"careguard.{_MODULES.get(name, 'errors')}"), name)
