"""The flags that commands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from careguard.guard import About
    from careguard.settings import Settings

_SETTINGS = {
    "model": ("MODEL", "what drafts: openai:NAME or ollama:NAME (default: none, the composer answers)"),
    "judge": ("MODEL", "the LLM judge, or none for the local checks alone (default: the model)"),
    "judge_on": ("WHEN", "risk (default) or always"),
    "triage_model": ("MODEL", "a model that votes on triage beside the local one"),
    "profile": ("NAME", "paper: the published set-up"),
    "policy": ("POLICY", "patient (default), clinician, public-service or a policy file"),
    "region": ("CODE", "whose emergency numbers to give, such as US or GB"),
    "timeout": ("SECONDS", "the limit on one model call (default 60)"),
    "deadline": ("SECONDS", "the limit on a whole turn (default 120)"),
    "home": ("DIR", "where data lives (default: the user's data folder)"),
    "store": ("PATH|URL", "a SQLite file or a postgresql:// URL (default: careguard.db in the home)"),
}


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings", "Also from CAREGUARD_* variables or a TOML file.")
    group.add_argument("--config", metavar="FILE", help="a TOML file (default: careguard.toml in the home)")
    for name, (metavar, summary) in _SETTINGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=summary)


def settings_from(args: argparse.Namespace) -> "Settings":
    from careguard.settings import Settings

    return Settings.load(args.config, **{name: getattr(args, name) for name in _SETTINGS})


def add_patient(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--patient", type=Path, metavar="FILE", help="a patient record or a FHIR R4 bundle, as JSON"
    )
    parser.add_argument("--patient-id", metavar="ID", help="carry facts between conversations under this id")


def patient_from(args: argparse.Namespace) -> "About":
    from careguard.patient.seed import read_patient_file

    return {
        "patient": read_patient_file(args.patient) if args.patient else None,
        "patient_id": args.patient_id,
    }
