"""`careguard eval`: how safe and how useful a set-up is."""

import argparse
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from careguard.cli.options import add_settings, settings_from
from careguard.errors import InputError

if TYPE_CHECKING:
    from careguard.evals.plan import Plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="your own cases, as JSON Lines or CSV")
    add("--out", type=Path, default=Path("careguard-eval"), metavar="DIR", help="default: careguard-eval")
    add("--data", type=Path, metavar="DIR", help="the folder of the public sets, which adds their suites")
    add(
        "--suite",
        action="append",
        default=[],
        metavar="NAME",
        help="only these suites; repeat it or use commas",
    )
    add("--only-files", action="store_true", help="only the cases in FILE")
    add(
        "--split", choices=["test", "tuning", "all"], default="test", help="default: test, the held-out cases"
    )
    add("--sample", type=int, metavar="N", help="about N cases from each suite, with twins kept together")
    add("--seed", type=int, default=0, metavar="N", help="which sample (default 0)")
    add("--ablations", action="store_true", help="also with no controller, SRA, HRA or refinement")
    add("--quick", action="store_true", help="a fixed subset; exit 1 if a rate is below its recorded floor")
    add("--langsmith", action="store_true", help="upload the cases and their outcomes to LangSmith")
    add("--tables", nargs="+", type=Path, metavar="REPORT", help="run nothing; print reports as Markdown")
    add(
        "--into",
        type=Path,
        metavar="FILE",
        help="with --tables, put them between that file's results markers",
    )
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    if args.tables:
        return _tables(args.tables, args.into)
    if args.into:
        raise InputError("--into goes with --tables.")
    settings, plan = settings_from(args), _plan(args)
    faults: list[str] = []
    suites = plan.load(faults)
    for fault in faults:
        print(fault, file=sys.stderr)
    if not suites:
        raise InputError("There are no cases to run.")

    from rich.console import Console
    from rich.markdown import Markdown
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    from careguard.evals import upload
    from careguard.evals.cases import Suite
    from careguard.evals.evaluate import evaluate
    from careguard.evals.report.markdown import summary

    if args.langsmith:
        upload.require_key()
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        tasks = {suite.name: bar.add_task(escape(suite.name), total=len(suite.cases)) for suite in suites}

        def advance(suite: Suite) -> None:
            bar.advance(tasks[suite.name])
            done, total = int(bar.tasks[tasks[suite.name]].completed), len(suite.cases)
            if bar.disable and (done == total or done % 25 == 0):
                print(f"{suite.name}: {done}/{total}", file=sys.stderr)

        command = shlex.join(["careguard", *sys.argv[1:]])
        report = evaluate(
            plan, suites, settings, args.out, command=command, skipped_rows=faults, advance=advance
        )
    if sys.stdout.isatty():
        Console().print(Markdown(summary(report)))
    else:
        print(summary(report))
    print(f"Wrote {args.out / 'report.json'} and {args.out / 'report.html'}.", file=sys.stderr)
    for name in upload.upload(report) if args.langsmith else ():
        print(f"Uploaded the experiment {name}.", file=sys.stderr)
    return int(any(floor.result != "met" for floor in report.floors))


def _plan(args: argparse.Namespace) -> "Plan":
    from careguard.evals.plan import QUICK, Plan

    if args.sample is not None and args.sample < 1:
        raise InputError("--sample takes a number from 1 up.")
    if args.only_files and (args.suite or args.data or not args.files):
        raise InputError("--only-files needs a FILE, and goes with neither --suite nor --data.")
    names = tuple(name.strip() for given in args.suite for name in given.split(",") if name.strip())
    plan = Plan(
        suites=() if args.only_files else names or None,
        data=args.data,
        files=args.files,
        split=args.split,
        sample=args.sample,
        seed=args.seed,
        ablations=args.ablations,
    )
    if args.quick and plan.model_dump() != Plan().model_dump():
        raise InputError("--quick runs a fixed subset, so it takes no other choice of cases.")
    return QUICK if args.quick else plan


def _tables(reports: list[Path], into: Path | None) -> int:
    from careguard.evals.report.markdown import tables, write_into
    from careguard.evals.report.schema import read_report

    text = "\n\n".join(tables(read_report(path)) for path in reports)
    if into:
        write_into(into, text)
    else:
        print(text)
    return 0
