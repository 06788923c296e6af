"""`careguard kb`: add to the library, review what that changes, and look at what it holds."""

import argparse
import contextlib
import datetime
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from careguard.cli.options import add_settings, settings_from
from careguard.errors import InputError
from careguard.knowledge.library import Library, Update

_SHOWN = 10
_DOMAINS = ("health", "public-service")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(
        name: str, handle: Callable[[argparse.Namespace, Path], None], summary: str
    ) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        command.set_defaults(handle=handle)
        add_settings(command)
        return command

    importing = action("import", _import, "stage files or folders as an update")
    importing.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    importing.add_argument(
        "--grade", choices=("label", "guideline", "reference", "local"), help="evidence grade"
    )
    importing.add_argument(
        "--date", type=_date, metavar="YYYY-MM-DD", help="when the sources were last revised"
    )
    importing.add_argument("--domain", choices=(*_DOMAINS, "any"), help="which questions the sources answer")

    syncing = action("sync", _sync, "download the publishers' current files and stage them")
    syncing.add_argument("--only", choices=("openfda", "medlineplus"), help="one publisher")
    syncing.add_argument("--openfda-url", metavar="URL", help="a mirror that serves download.json")
    syncing.add_argument("--medlineplus-url", metavar="URL", help="a mirror that serves xml.html")
    for command in (importing, syncing):
        command.add_argument("--approve", action="store_true", help="make the update active at once")

    searching = action("search", _search, "show the passages that best fit a query")
    searching.add_argument("query", nargs="+", metavar="WORD")
    searching.add_argument("--limit", type=int, default=5, metavar="N")
    searching.add_argument("--domain", choices=_DOMAINS, help="default: both")
    status = action("status", _status, "show the active version and any pending update")
    diff = action("diff", _diff, "list the pending update's changes and conflicts")
    for command in (searching, status, diff):
        command.add_argument("--json", action="store_true", help="print JSON")

    for command in (
        action("approve", _approve, "make the pending update active"),
        action("reject", _reject, "discard the pending update"),
    ):
        command.add_argument("version", nargs="?", help="act only if this is the version that is waiting")
    action("rollback", _rollback, "return to the version before the active one")


def run(args: argparse.Namespace) -> int:
    args.handle(args, settings_from(args).home)
    return 0


def _date(text: str) -> datetime.date:
    try:
        date = datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write the date as YYYY-MM-DD") from None
    if date > datetime.date.today():
        raise argparse.ArgumentTypeError("the date is in the future")
    return date


@contextlib.contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress, TaskID

    tasks: dict[str, TaskID] = {}
    with Progress(console=Console(stderr=True), redirect_stdout=False) as bars:

        def report(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task)
                if not bars.console.is_terminal:  # A log gets no live bar, so it gets a line for each stage.
                    bars.console.print(f"{task}...")
            bars.update(tasks[task], completed=done, total=total)

        yield report


def _import(args: argparse.Namespace, home: Path) -> None:
    from careguard.knowledge.library.staging import Options, stage

    with _progress() as report:
        update = stage(
            Library(home), args.paths, Options(grade=args.grade, date=args.date, domain=args.domain), report
        )
    _staged(update, args, home)


def _sync(args: argparse.Namespace, home: Path) -> None:
    from careguard.knowledge.library.staging import stage
    from careguard.knowledge.library.sync import PUBLISHERS, download

    bases = {
        name: getattr(args, f"{name}_url") or url
        for name, url in PUBLISHERS.items()
        if args.only in (None, name)
    }
    library = Library(home)
    with library.writing():  # Fails now, and not after the download, if the library cannot be written.
        pass
    # Beside the library, because the system's temporary folder is often too small for openFDA.
    with _progress() as report, tempfile.TemporaryDirectory(dir=library.folder) as folder:
        update = stage(library, download(bases, Path(folder), report), progress=report)
    _staged(update, args, home)


def _staged(update: Update | None, args: argparse.Namespace, home: Path) -> None:
    if update is None:
        print("Nothing new: the library already holds all of this.")
    update = update or Library(home).pending()
    if update is None:
        return
    _describe("Staged", update, _SHOWN)
    if args.approve:
        print(f"Approved. {Library(home).approve(update.version).version} is now active.")
    else:
        print(_how_to_approve(args))


def _how_to_approve(args: argparse.Namespace) -> str:
    import shlex

    flags = "".join(
        f" --{name} {shlex.quote(str(value))}"
        for name in ("home", "config")
        if (value := getattr(args, name))
    )
    return (
        f"This update is not in use yet. To make it active, run: careguard kb approve{flags}\n"
        "`careguard kb diff` lists its changes and conflicts, and `careguard kb reject` discards it."
    )


def _describe(heading: str, update: Update, limit: int | None) -> None:
    def listing(title: str, lines: Sequence[str]) -> None:
        if lines:
            print(f"{title}:")
            print("\n".join(f"  {line}" for line in lines[:limit]))
            if limit and len(lines) > limit:
                print("  and more")

    print(f"{heading} {update.version}, from {len(update.files)} file(s):")
    for kind, tally in update.counts.items():
        print(f"  {kind}: {tally.added:,} added, {tally.changed:,} changed, {tally.removed:,} removed")
    listing("Skipped", update.skipped)
    listing("Changes", update.changes)
    listing(f"Conflicts ({len(update.conflicts):,})", update.conflicts or ["none"])


def _diff(args: argparse.Namespace, home: Path) -> None:
    update = Library(home).pending()
    if args.json:
        print(update.model_dump_json(indent=2) if update else "null")
    elif update:
        _describe("Pending", update, None)
    else:
        print("No update is waiting.")


def _status(args: argparse.Namespace, home: Path) -> None:
    from careguard.knowledge.core import core_pack

    library, core = Library(home), core_pack()
    active, pending, earlier = library.active(), library.pending(), library.state().approved[:-1]
    held = {"medicines": len(core.medicines), "rules": len(core.rules), "cards": len(core.cards)}
    totals = {kind: tally.total for kind, tally in active.counts.items()} if active else {}
    version = f"{core.version}+{active.version}" if active else core.version
    publishers = active.publishers if active else {}
    if args.json:
        about = {"version": version, "core": held, "library": totals, "publishers": publishers}
        print(json.dumps(about | {"earlier": earlier, "pending": pending and pending.version}, indent=2))
        return
    print(f"Knowledge version: {version}")
    for title, counts in (("Core pack", held), ("Library", totals)):
        print(f"{title}: {', '.join(f'{count:,} {kind}' for kind, count in counts.items()) or 'empty'}")
    for publisher, pages in publishers.items():
        print(f"  {publisher}: {pages:,} page(s)")
    if earlier:
        print(f"Earlier versions: {', '.join(earlier)}")
    if pending:
        print(f"Pending: {pending.version}, {len(pending.conflicts):,} conflict(s). {_how_to_approve(args)}")


def _search(args: argparse.Namespace, home: Path) -> None:
    from careguard.knowledge.base import load_knowledge

    query = " ".join(args.query)
    if not query.strip() or not 1 <= args.limit <= 100:
        raise InputError("Give some words to search for, and a --limit from 1 to 100.")
    knowledge = load_knowledge(home)
    knowledge.warm()
    by_text = {
        passage.text: passage
        for domain in ([args.domain] if args.domain else _DOMAINS)
        for passage in knowledge.search(query, limit=args.limit, domain=domain)
    }
    found = sorted(by_text.values(), key=lambda passage: -passage.score)[: args.limit]
    for passage in found:
        source = passage.citation
        if args.json:
            print(passage.model_dump_json())
        else:
            about = [source.publisher, passage.section, passage.grade, passage.date, source.url]
            print(f"{passage.score:.2f}  {source.title} ({', '.join(str(part) for part in about if part)})")
            print("      " + passage.text.replace("\n", "\n      ") + "\n")
    if not args.json:
        print("" if found else "Nothing fits that query.\n", end="")
        if Library(home).state().pending:
            print(f"A pending update was not searched. {_how_to_approve(args)}")


def _approve(args: argparse.Namespace, home: Path) -> None:
    print(f"Approved. {Library(home).approve(args.version).version} is now active.")


def _reject(args: argparse.Namespace, home: Path) -> None:
    print(f"Discarded {Library(home).reject(args.version)}.")


def _rollback(args: argparse.Namespace, home: Path) -> None:
    library = Library(home)
    pending = library.state().pending
    restored = library.rollback()
    print(f"Rolled back. {restored.version if restored else 'The core pack alone'} is now active.")
    if pending:
        print(f"The pending update {pending} was built on the withdrawn version, so it was discarded too.")
