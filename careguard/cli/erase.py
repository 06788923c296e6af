"""`careguard erase`."""

import argparse
import asyncio

from careguard.cli.options import add_settings, settings_from
from careguard.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--thread", metavar="ID", help="one conversation")
    what.add_argument("--patient-id", metavar="ID", help="a patient's facts and conversations")
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from careguard.conversations import Conversations
    from careguard.store.conversations import Store

    store = Store(settings_from(args))
    try:
        conversations = Conversations(store)
        if args.thread is None:
            count = asyncio.run(conversations.erase_patient(args.patient_id))
            print(f"Erased the patient's facts and {count} conversations.")
        elif asyncio.run(conversations.erase(args.thread)):
            print("Erased the conversation.")
        else:
            raise InputError(
                "There is no such conversation. One made over HTTP is erased over HTTP, by its owner."
            )
    finally:
        store.vault.close()
    return 0
