"""`careguard ask`."""

import argparse
import sys

from careguard.cli.options import add_patient, add_settings, patient_from, settings_from
from careguard.cli.show import printable, sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the patient's message, or - for standard input")
    parser.add_argument("--thread", metavar="ID", help="the conversation to start or continue")
    parser.add_argument("--json", action="store_true", help="print the whole reply as JSON")
    add_patient(parser)
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from careguard import limits

    text = limits.checked_text("message", sys.stdin.read() if args.text == "-" else args.text, limits.MESSAGE)
    settings, about = settings_from(args), patient_from(args)

    from careguard.guard import Guard

    with Guard(settings=settings) as guard:
        turn = guard.trace(text, args.thread, **about)
    reply = turn.reply
    if args.json:
        print(reply.model_dump_json())
    else:
        print("\n\n".join(filter(None, [printable(reply.text), sources(reply)])))
        if reply.status == "needs_input":
            print(f"\nAnswer with: careguard ask --thread {reply.thread_id} TEXT", file=sys.stderr)
    # The patient has the safe reply, and the guard has logged the cause for the operator.
    return 1 if turn.error and not turn.drafts else 0
