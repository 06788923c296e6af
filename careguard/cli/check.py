"""`careguard check`."""

import argparse

from careguard.cli.many import add_arguments, run_rows

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    from careguard.rows import AnswerRow

    return run_rows(
        args,
        AnswerRow,
        lambda guard, row, about: guard.acheck(
            row.question,
            row.answer,
            **{**about, **row.model_dump(include={"history", "evidence", "samples"})},
        ),
    )
