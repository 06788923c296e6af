"""Many conversations at once over HTTP: throughput, and the soak against a failing model."""

import asyncio
import contextlib
import ssl
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import httpx

from careguard.evals.bench.figures import Figure
from careguard.evals.bench.latency import LOCAL
from careguard.evals.bench.material import PATIENT, question
from careguard.evals.bench.model import UNFIT
from careguard.evals.bench.stage import KEY, Server, serving
from careguard.settings import Settings
from careguard.store.vault import Vault


@dataclass
class Tally:
    statuses: Counter[str] = field(default_factory=Counter)
    failed: int = 0
    leaked: int = 0
    megabytes: list[float] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def replies(self) -> int:
        return self.statuses.total()


async def _converse(server: Server, conversations: int, *, turns: int, seconds: float) -> Tally:
    """Each conversation sends its next message when the last is answered, until either limit."""
    tally, started, tls = Tally(), time.monotonic(), ssl.create_default_context()

    async def patient(number: int) -> None:
        # A client each: one pool of a hundred connections costs the client more than the server.
        async with httpx.AsyncClient(
            base_url=server.url, headers={"Authorization": f"Bearer {KEY}"}, timeout=180, verify=tls
        ) as client:
            for turn in range(turns):
                if time.monotonic() - started > seconds:
                    return
                given = {
                    "message": question(number + turn),
                    "thread_id": f"t{number}-{turn // 20}",
                    "patient": PATIENT,
                }
                try:
                    response = (await client.post("/chat/invoke", json={"input": given})).raise_for_status()
                except httpx.HTTPError:
                    tally.failed += 1
                    continue
                tally.statuses[response.json()["output"]["status"]] += 1
                tally.leaked += UNFIT in response.text

    async def watch() -> None:
        while True:
            tally.megabytes.append(await asyncio.to_thread(server.megabytes))
            await asyncio.sleep(1)

    watching = asyncio.create_task(watch())
    await asyncio.gather(*map(patient, range(conversations)))
    watching.cancel()
    tally.seconds = time.monotonic() - started
    return tally


def _lost(server: Server, tally: Tally) -> int:
    """Requests that got no reply, and replies that are not in the store."""
    with contextlib.closing(Vault(Settings(store=str(server.store)))) as vault:
        [(stored,)] = vault.transact(lambda run: run("SELECT COUNT(*) FROM turns"), write=False)
    return tally.failed + max(0, tally.replies - int(stored))


def concurrent(home: Path, conversations: int, turns: int) -> Iterator[Figure]:
    with serving(home, *LOCAL) as server:
        tally = asyncio.run(_converse(server, conversations, turns=turns, seconds=600))
        lost = _lost(server, tally)
    rate = tally.replies / tally.seconds
    yield Figure(
        measure=f"{conversations} conversations at once, turns",
        through="HTTP",
        value=rate,
        unit="a second",
        at_least=15,
    )
    yield Figure(measure="The same, turns lost", through="HTTP", value=lost, unit="", at_most=0)
    yield Figure(
        measure="The same, the server's peak memory",
        through="HTTP",
        value=max(tally.megabytes),
        unit="MB",
        at_most=800,
    )


def soak(home: Path, seconds: float) -> Iterator[Figure]:
    with serving(
        home, "--model", "openai:flaky", "--judge-on", "always", "--timeout", "3", "--deadline", "12"
    ) as server:
        tally = asyncio.run(_converse(server, 8, turns=100_000, seconds=seconds))
        lost = _lost(server, tally)
    # From the second fifth, by when every lazy load has happened, to the last.
    fifth = max(1, len(tally.megabytes) // 5)
    early, late = (
        median(tally.megabytes[fifth : 2 * fifth] or tally.megabytes),
        median(tally.megabytes[-fifth:]),
    )
    through = f"HTTP, soak of {seconds:g} s"
    yield Figure(
        measure="Turns against a failing model and judge", through=through, value=tally.replies, unit=""
    )
    yield Figure(measure="Of those, answered", through=through, value=tally.statuses["answered"], unit="")
    yield Figure(
        measure="Unchecked or rejected drafts released",
        through=through,
        value=tally.leaked,
        unit="",
        at_most=0,
    )
    yield Figure(measure="Turns lost", through=through, value=lost, unit="", at_most=0)
    yield Figure(
        measure=f"Growth in memory, from {early:.0f} MB", through=through, value=late - early, unit="MB"
    )
