"""`careguard batch`."""

import argparse

from careguard.cli.many import add_arguments, run_rows

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    from careguard.rows import QuestionRow

    return run_rows(
        args, QuestionRow, lambda guard, row, about: guard.aask(row.question, row.thread or None, **about)
    )
