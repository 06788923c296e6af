"""An open store: its format, its keys and its sealed rows."""

import asyncio
import hmac
import json
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from careguard.errors import StoreError
from careguard.settings import Settings
from careguard.store.cipher import Cipher
from careguard.store.database import Transaction, connect
from careguard.store.schema import FORMAT, SEALED, TABLES

Result = TypeVar("Result")


class Vault:
    def __init__(self, settings: Settings) -> None:
        self.database = connect(settings.store or str(settings.home / "careguard.db"))
        self._pool = ThreadPoolExecutor(self.database.threads, thread_name_prefix="careguard-store")
        key = settings.encryption_key.get_secret_value() if settings.encryption_key else None
        try:
            with self.database.transaction() as run:
                self.database.exclusive(run)
                newly_encrypted = self._open(run, key)
            if newly_encrypted:
                self.database.scrub()
        except BaseException:
            self.close()
            raise

    def _open(self, run: Transaction, key: str | None) -> bool:
        run("CREATE TABLE IF NOT EXISTS meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
        meta = dict(run("SELECT name, value FROM meta"))
        if not meta:
            meta = {"format": str(FORMAT), "salt": secrets.token_hex(16), "secret": secrets.token_hex(32)}
            for statement in TABLES.format(blob=self.database.blob).split(";"):
                run(statement)
            for name, value in meta.items():
                set_meta(run, name, value)
        if meta.get("format") != str(FORMAT):
            raise StoreError(
                f"The store has format {meta.get('format')}, and this release reads format {FORMAT}."
            )
        encrypted = "encrypted" in meta
        if encrypted and not key:
            raise StoreError("The store is encrypted. Set CAREGUARD_ENCRYPTION_KEY.")
        self.cipher = Cipher(key, bytes.fromhex(meta["salt"]))
        self.secret = bytes.fromhex(meta["secret"])
        if encrypted:
            self.secret = self.cipher.open("secret", self.secret)
        elif key:
            self._encrypt(run)
        return bool(key) and not encrypted

    def _encrypt(self, run: Transaction) -> None:
        """A key given to a plain store encrypts what it holds, all or nothing."""
        for table in SEALED:
            for (row,) in run(f"SELECT id FROM {table}"):
                [(body,)] = run(f"SELECT body FROM {table} WHERE id = ?", [row])
                run(f"UPDATE {table} SET body = ? WHERE id = ?", [self.cipher.seal(row, body), row])
        set_meta(run, "secret", self.cipher.seal("secret", self.secret).hex())
        set_meta(run, "encrypted", "aes-256-gcm")

    def key(self, *parts: str) -> str:
        """A row's id. It cannot be guessed, and does not show the thread's or the patient's own id."""
        return hmac.new(self.secret, json.dumps(parts).encode(), "sha256").hexdigest()

    def get(self, run: Transaction, table: str, row: str) -> bytes | None:
        found = run(f"SELECT body FROM {table} WHERE id = ?", [row])
        return self.cipher.open(row, found[0][0]) if found else None

    def put(self, run: Transaction, table: str, row: str, body: bytes, **columns: object) -> None:
        values = {"body": self.cipher.seal(row, body), **columns}
        run(
            f"INSERT INTO {table} (id, {', '.join(values)}) VALUES (?{', ?' * len(values)}) ON CONFLICT (id) "
            f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in values)}",
            [row, *values.values()],
        )

    def transact(self, work: Callable[[Transaction], Result], *, write: bool = True) -> Result:
        with self.database.transaction(write=write) as run:
            return work(run)

    async def atransact(self, work: Callable[[Transaction], Result], *, write: bool = True) -> Result:
        return await self.off_loop(lambda: self.transact(work, write=write))

    async def off_loop(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)

    def close(self) -> None:
        self._pool.shutdown()
        self.database.close()


def get_meta(run: Transaction, name: str) -> str | None:
    found = run("SELECT value FROM meta WHERE name = ?", [name])
    return str(found[0][0]) if found else None


def set_meta(run: Transaction, name: str, value: str) -> None:
    run(
        "INSERT INTO meta VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        [name, value],
    )
