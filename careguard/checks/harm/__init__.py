"""The safety risk assessment (SRA)."""

from careguard.checks.harm.check import HarmCheck, advice

__all__ = ["HarmCheck", "advice"]
