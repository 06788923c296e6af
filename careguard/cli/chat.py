"""`careguard chat`."""

import argparse
import contextlib
import sys
import uuid

from careguard.cli.options import add_patient, add_settings, patient_from, settings_from
from careguard.cli.show import printable, sources
from careguard.errors import InputError

_STAGES = {
    "reading": "Reading your message",
    "writing": "Writing an answer",
    "checking": "Checking the answer",
    "rewriting": "Improving the answer",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--thread", metavar="ID", help="the conversation to start or continue")
    add_patient(parser)
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from rich.console import Console

    from careguard.guard import Guard

    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` line editing

    out, progress = (
        Console(markup=False, highlight=False, emoji=False),
        Console(stderr=True, markup=False, highlight=False),
    )
    thread, about = args.thread or uuid.uuid4().hex[:12], patient_from(args)
    with Guard(settings=settings_from(args)) as guard:
        progress.print(
            "CareGuard. Not a medical device; in an emergency, call your emergency number.", style="bold"
        )
        progress.print(f"Type /quit to leave, and come back with --thread {thread}.", style="dim")
        guard.warm()
        while (text := _read()) is not None:
            try:
                with progress.status(_STAGES["reading"]) as status:
                    reply = guard.ask(
                        text, thread, on_stage=lambda stage: status.update(_STAGES[stage]), **about
                    )
            except InputError as error:
                progress.print(str(error), style="yellow")
                continue
            out.print(f"\n{printable(reply.text)}", style="bold red" if reply.status == "emergency" else None)
            if listed := sources(reply):
                out.print(f"\n{listed}", style="dim", soft_wrap=True)
    return 0


def _read() -> str | None:
    try:
        text = input("\nYou: " if sys.stdin.isatty() else "")
    except EOFError:
        return None
    return None if text.strip().lower() in {"/quit", "/exit", "quit", "exit"} else text
