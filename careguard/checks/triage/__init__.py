"""Triage: how urgent a message is, what it asks for, and whether to decline it."""

from careguard.checks.triage.verdict import triage_message, warm

__all__ = ["triage_message", "warm"]
