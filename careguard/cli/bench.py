"""`careguard bench`."""

import argparse
import json
import os
import platform
import sys
from pathlib import Path

from careguard.errors import InputError

_USUAL = ("python", "http", "conversation", "commands", "load", "judge")
_PARTS = (*_USUAL, "rivals", "soak")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only", nargs="+", choices=_PARTS, metavar="PART", help=f"some of: {', '.join(_PARTS)}"
    )
    parser.add_argument(
        "--rivals", action="store_true", help="also install and time NeMo Guardrails and openai-guardrails"
    )
    parser.add_argument(
        "--ollama", metavar="NAME", help="a real model, for the judged set-up and for NeMo's check"
    )
    parser.add_argument(
        "--soak", type=float, metavar="SECONDS", help="also run against a failing model for this long"
    )
    parser.add_argument("--quick", action="store_true", help="a few rounds, to see that it runs")
    parser.add_argument("--out", type=Path, metavar="FILE", help="also write the figures as JSON")


def run(args: argparse.Namespace) -> int:
    from careguard.evals.bench.figures import HEADER
    from careguard.evals.bench.run import measure

    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        raise InputError(f"--out takes a file in a folder that exists, not {args.out}.")
    parts = {*(args.only or _USUAL), *["rivals"] * args.rivals, *["soak"] * bool(args.soak)}
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"Measuring on {machine}. Keep the machine otherwise idle.", file=sys.stderr)
    print(HEADER)
    figures = []
    for figure in measure(parts, quick=args.quick, ollama=args.ollama, soak=args.soak or 600):
        print(figure.row(), flush=True)
        figures.append(figure.model_dump() | {"met": figure.met})
    if args.out:
        args.out.write_text(json.dumps({"machine": machine, "figures": figures}, indent=2))
    return 0
