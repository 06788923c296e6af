"""Alerting the care team. Alerts wait in the store, so they outlast a crash and never hold up a reply."""

import asyncio
import contextlib
import datetime
import hmac
import json
import time
from typing import NamedTuple

import httpx

from careguard.errors import SettingsError
from careguard.results import Reply
from careguard.server.gate import log_failure, logger
from careguard.server.metrics import Metrics
from careguard.settings import Settings
from careguard.store.cases import patient_ref
from careguard.store.database import Transaction
from careguard.store.vault import Vault

SIGNATURE = "CareGuard-Signature"
_POLL_SECONDS = 1.0
_TIMEOUT_SECONDS = 10
_LONGEST_PAUSE_SECONDS = 300
_GIVE_UP_SECONDS = 86_400
_AT_ONCE = 20


class Alert(NamedTuple):
    case: str
    at: float
    kind: str
    urgency: str
    tries: int
    patient_ref: str | None


def signature(secret: str, sent: int, body: bytes) -> str:
    return f"t={sent},v1={hmac.new(secret.encode(), b'%d.%s' % (sent, body), 'sha256').hexdigest()}"


class Webhook:
    def __init__(self, settings: Settings, vault: Vault, metrics: Metrics) -> None:
        self._vault, self._metrics, self._due = vault, metrics, asyncio.Event()
        self._url, self._secret = (
            value.get_secret_value() if value else ""
            for value in (settings.webhook_url, settings.webhook_secret)
        )
        if self._url and not _is_address(self._url):
            raise SettingsError("CAREGUARD_WEBHOOK_URL must be an http:// or https:// address.")
        if self._url and not self._secret:
            raise SettingsError("Set CAREGUARD_WEBHOOK_SECRET, with which the webhook is signed.")

    def notice(self, reply: Reply) -> None:
        """Only for speed: polling finds every alert, from any server and from turns whose client left."""
        if reply.status in {"emergency", "handoff"}:
            self._due.set()

    async def run(self) -> None:
        if not self._url:
            return
        async with httpx.AsyncClient(timeout=None) as client, asyncio.TaskGroup() as deliveries:
            while True:
                self._due.clear()
                try:
                    if await self._vault.atransact(_is_any_due, write=False):
                        for alert in await self._vault.atransact(_claim):
                            deliveries.create_task(self._deliver(client, alert))
                except Exception as error:
                    log_failure(error)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._due.wait()

    async def _deliver(self, client: httpx.AsyncClient, alert: Alert) -> None:
        fault, again = await self._post(client, alert), None
        if fault and time.time() - alert.at < _GIVE_UP_SECONDS:
            again = time.time() + min(_LONGEST_PAUSE_SECONDS, 2 ** min(alert.tries, 10) / 2)
        outcome = "sent" if not fault else "failed" if again else "abandoned"
        self._metrics.alerts.labels(outcome).inc()
        if fault:
            logger.warning(
                "The webhook for case %s %s at try %d: %s", alert.case, outcome, alert.tries, fault
            )
        try:
            await self._vault.atransact(
                lambda run: run("UPDATE cases SET alert_at = ? WHERE id = ?", [again, alert.case])
            )
        except Exception as error:  # The claim runs out, and the alert is sent again.
            log_failure(error)

    async def _post(self, client: httpx.AsyncClient, alert: Alert) -> str | None:
        """What went wrong, without the address, which may hold a secret."""
        body = json.dumps(
            {
                "id": alert.case,
                "event": alert.kind,
                "urgency": alert.urgency,
                "patient_ref": alert.patient_ref,
                "at": datetime.datetime.fromtimestamp(alert.at, datetime.UTC).isoformat(),
                "path": f"/review#case/{alert.case}",
            }
        ).encode()
        signed = signature(self._secret, int(time.time()), body)
        headers = {"Content-Type": "application/json", SIGNATURE: signed}
        try:
            async with (
                asyncio.timeout(_TIMEOUT_SECONDS),
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                return None if response.is_success else f"HTTP {response.status_code}"
        except Exception as error:  # Whatever the fault, the other alerts must still go.
            return type(error).__name__


def _is_address(url: str) -> bool:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        return False
    return parsed.scheme in {"http", "https"} and bool(parsed.host)


def _is_any_due(run: Transaction) -> bool:
    return bool(run("SELECT 1 FROM cases WHERE alert_at <= ? LIMIT 1", [time.time()]))


def _claim(run: Transaction) -> list[Alert]:
    """Puts each alert off for longer than a try can take, so that no other server sends it meanwhile."""
    now = time.time()
    rows = run(
        "UPDATE cases SET alert_at = ?, alert_tries = alert_tries + 1 WHERE alert_at <= ? AND id IN "
        "(SELECT id FROM cases WHERE alert_at <= ? ORDER BY alert_tries, alert_at LIMIT ?) "
        "RETURNING id, at, kind, urgency, alert_tries, thread",
        [now + 2 * _TIMEOUT_SECONDS, now, now, _AT_ONCE],
    )
    return [Alert._make([*row, patient_ref(run, thread)]) for *row, thread in rows]
