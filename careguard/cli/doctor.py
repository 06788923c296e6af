"""`careguard doctor`."""

import argparse
import asyncio
import contextlib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from careguard.cli.options import add_settings, settings_from
from careguard.errors import ModelError, ModelUnreachableError

if TYPE_CHECKING:
    from careguard.models.chat import ChatModel
    from careguard.nodes.services import Services
    from careguard.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-pull", action="store_true", help="report a missing Ollama model and do not fetch it"
    )
    add_settings(parser)


def run(args: argparse.Namespace) -> int:
    from careguard.nodes.services import Services
    from careguard.store.conversations import Store

    settings = settings_from(args)
    services = Services.build(settings)
    print(f"ok    settings: policy {services.policy.version}, region {settings.region}, home {settings.home}")
    Store(settings).vault.close()
    print(f"ok    store: {'encrypted' if settings.encryption_key else 'not encrypted'}")
    services.warm()
    pack = services.knowledge.pack
    size = f"{len(pack.medicines)} ingredients, {len(pack.rules)} rules"
    print(f"ok    local checks: {services.knowledge.version}, {size}")
    return 0 if asyncio.run(_models(services, pull=not args.no_pull)) else 1


async def _models(services: "Services", *, pull: bool) -> bool:
    healthy = True
    roles = {"model": services.generator, "triage model": services.triage_model, "judge": services.judge}
    for role, model in roles.items():
        if model is None:
            print(f"ok    {role}: none{', so the composer answers' * (role == 'model')}")
            continue
        try:
            await _reach(model, services.settings, pull=pull)
            print(f"ok    {role}: {model.name} answers")
            if role == "judge":
                healthy &= await _try_judge(model, services.settings)
        except ModelError as error:
            print(f"FAIL  {role}: {error}")
            healthy = False
    return healthy


async def _reach(model: "ChatModel", settings: "Settings", *, pull: bool) -> None:
    provider, _, name = model.name.partition(":")
    if provider == "ollama":
        from careguard.models.ollama import prepare

        with _bar(f"Preparing {name}") as progress:
            prepare(name, settings, pull=pull, progress=progress)
    try:
        async with asyncio.timeout(settings.timeout):
            async with contextlib.aclosing(model.stream([("user", "Say hello.")], Counter())) as pieces:
                await anext(pieces, None)
    except TimeoutError:
        raise ModelUnreachableError(f"{model.name} said nothing in {settings.timeout:g} s.") from None


async def _try_judge(model: "ChatModel", settings: "Settings") -> bool:
    from careguard.checks.judge_trial import try_judge

    with _bar("Trying the judge") as progress:
        trial = await try_judge(model, settings.timeout, progress)
    score = (
        f"stopped {trial.stopped} of {trial.pairs} faulty drafts and released {trial.released} "
        f"of {trial.pairs} sound ones; {trial.unreadable} replies were unreadable"
    )
    if trial.beats_chance:
        print(f"ok    judge: {score}")
    else:
        print(f"FAIL  judge: no better than chance. It {score}. Choose a stronger --judge, or --judge none.")
    return trial.beats_chance


@contextlib.contextmanager
def _bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(escape(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
        bar.update(task, completed=1, total=1)
