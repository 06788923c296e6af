"""Running a file's rows through the guard: several at once, with results in the file's order."""

import argparse
import asyncio
import collections
import json
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from careguard.cli.options import add_patient, add_settings, patient_from, settings_from
from careguard.errors import CareGuardError, InputError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from careguard.guard import About, Guard
    from careguard.rows import Row

Shape = TypeVar("Shape", bound="Row")
Result = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines or CSV, or - for standard input")
    parser.add_argument("--jobs", type=int, default=4, metavar="N", help="rows at once (default 4)")
    add_patient(parser)
    add_settings(parser)


def run_rows(
    args: argparse.Namespace,
    shape: type[Shape],
    work: Callable[["Guard", Shape, "About"], Awaitable["BaseModel"]],
) -> int:
    from rich.console import Console
    from rich.progress import Progress

    from careguard.rows import BadRow, read_rows

    settings, everyone = settings_from(args), patient_from(args)
    if not 1 <= args.jobs <= settings.max_turns:
        raise InputError(f"--jobs takes a number from 1 to {settings.max_turns}.")
    rows = list(read_rows(args.file, shape))

    from careguard.guard import Guard

    async def one(guard: Guard, line: int, row: Shape | BadRow, after: list[asyncio.Task[Result]]) -> Result:
        await asyncio.gather(*after)
        if not isinstance(row, BadRow):
            about = everyone | row.model_dump(include={"patient", "patient_id"}, exclude_none=True)
            try:
                result = (await work(guard, row, about)).model_dump(mode="json")  # type: ignore[arg-type]
                return {"id": None} | result | {"id": line if row.id is None else row.id}
            except CareGuardError as error:
                row = BadRow(str(error), row.id)
        print(f"{args.file}, line {line}: {row.reason}", file=sys.stderr)
        return {"id": row.id, "line": line, "error": row.reason}

    async def everything(guard: Guard, advance: Callable[[], None]) -> None:
        running: collections.deque[asyncio.Task[Result]] = collections.deque()
        latest: dict[tuple[str, str], asyncio.Task[Result]] = {}

        async def finish_oldest() -> None:
            print(json.dumps(await running.popleft()), flush=True)
            advance()

        for line, row in rows:
            # A thread's rows, and a patient's, run in order, since each may add a fact for the next.
            names = {
                "thread": getattr(row, "thread", None),
                "patient": getattr(row, "patient_id", None) or args.patient_id,
            }
            chains = [(kind, name) for kind, name in names.items() if name]
            running.append(
                asyncio.create_task(one(guard, line, row, [latest[c] for c in chains if c in latest]))
            )
            latest.update(dict.fromkeys(chains, running[-1]))
            if len(running) >= args.jobs:
                await finish_oldest()
        while running:
            await finish_oldest()

    hidden = sys.stdout.isatty() or not sys.stderr.isatty()
    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden)
    with Guard(settings=settings) as guard, bar:
        guard.warm()
        task = bar.add_task("Rows", total=len(rows))
        asyncio.run(everything(guard, lambda: bar.advance(task)))
    return 0
