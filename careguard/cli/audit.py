"""`careguard audit`."""

import argparse
import json

from careguard.cli.options import add_settings, settings_from
from careguard.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", help="the latest entries")
    listing.add_argument("--last", type=int, default=50, metavar="N", help="how many (default 50)")
    listing.add_argument("--json", action="store_true", help="print whole entries as JSON Lines")
    actions.add_parser("show", help="one entry, with its turn unless that was erased").add_argument(
        "seq", type=int
    )
    actions.add_parser("verify", help="check the whole chain; exits 1 if it is broken")
    for action in actions.choices.values():
        add_settings(action)


def run(args: argparse.Namespace) -> int:
    from careguard.store.conversations import Store

    store = Store(settings_from(args))
    try:
        if args.action == "verify":
            result = store.audit.verify()
            print(
                "\n".join(result.faults)
                or f"{result.entries} entries verified. Head: {result.head or 'none'}"
            )
            return 1 if result.faults else 0
        if args.action == "show":
            entry = store.audit.entry(args.seq) if 0 < args.seq < 2**63 else None
            if entry is None:
                raise InputError(f"There is no entry {args.seq}.")
            turn = store.vault.transact(lambda run: store.vault.get(run, "turns", entry.id), write=False)
            print(
                json.dumps(
                    {"seq": args.seq, **entry.model_dump(mode="json"), "turn": turn and json.loads(turn)},
                    indent=2,
                )
            )
            return 0
        for seq, listed in store.audit.entries(last=max(0, args.last)):
            if args.json:
                print(json.dumps({"seq": seq, **listed.model_dump(mode="json")}))
            else:
                kinds = sorted(
                    {f.kind for decision in listed.decisions for f in decision.findings if f.level > 2}
                )
                when = f"{listed.at:%Y-%m-%d %H:%M:%S}Z"
                print(f"{seq:>6}  {when}  {listed.event:<8} {listed.outcome:<15}{', '.join(kinds)}")
        return 0
    finally:
        store.vault.close()
