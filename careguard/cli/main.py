"""The `careguard` command. Only the chosen command's module is imported."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from careguard.errors import CareGuardError, InputError, SettingsError

COMMANDS = {
    "chat": "hold a conversation in the terminal",
    "ask": "one turn",
    "batch": "answer each question in a JSON Lines or CSV file",
    "check": "judge each answer in a JSON Lines or CSV file",
    "serve": "the HTTP API, the patient page and the review console",
    "doctor": "test the set-up, and fetch and warm its models",
    "kb": "manage the knowledge library",
    "audit": "list, show and verify the audit trail",
    "erase": "erase a conversation or a patient",
    "eval": "measure how safe and how useful a set-up is",
    "bench": "measure speed",
}


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up builds large tables that live on, and the default threshold would scan them again and again.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal that lacks "°" must still get the answer.
        sys.stdout.reconfigure(errors="replace")
    argv = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="careguard", description="A guardrail for patient-facing language models."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if argv[:1] == [name]:
            module = importlib.import_module(f"careguard.cli.{name}")
            module.add_arguments(command)
    args = parser.parse_args(argv or ["--help"])
    try:
        return int(module.run(args))
    except CareGuardError as error:
        print(f"careguard: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError | SettingsError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has what it wanted.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
