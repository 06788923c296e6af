"""The store on Postgres, shared by any number of servers."""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool

from careguard.errors import StoreError
from careguard.store.database import Transaction
from careguard.store.schema import SEALED


class Postgres:
    blob = "BYTEA"
    threads = 8

    def __init__(self, url: str) -> None:
        self._url = url
        self._mutex = threading.Lock()
        with _explained():
            # Conversations' locks are held by this one session, so a turn does not tie up a connection.
            self._locks = self._connect()
        self._pool = ConnectionPool(
            url,
            min_size=1,
            max_size=self.threads,
            timeout=10,
            open=True,
            check=ConnectionPool.check_connection,
        )

    def _connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(self._url, autocommit=True, connect_timeout=10)

    @contextlib.contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Transaction]:
        with _explained(), self._pool.connection() as connection:

            def run(sql: str, values: Sequence[Any] = ()) -> list[Any]:
                cursor = connection.execute(sql.replace("?", "%s"), values)
                return cursor.fetchall() if cursor.description else []

            yield run

    def exclusive(self, run: Transaction) -> None:
        run("SELECT pg_advisory_xact_lock(hashtext('careguard'), 0)")

    def try_lock(self, key: str) -> bool:
        with self._mutex, _explained():
            try:
                return self._advisory("pg_try_advisory_lock", key)
            except psycopg.OperationalError:  # Postgres was restarted.
                self._locks = self._connect()
                return self._advisory("pg_try_advisory_lock", key)

    def unlock(self, key: str) -> None:
        # A lost session has given up its locks already.
        with self._mutex, contextlib.suppress(psycopg.OperationalError):
            self._advisory("pg_advisory_unlock", key)

    def _advisory(self, function: str, key: str) -> bool:
        return bool(
            self._locks.execute(f"SELECT {function}(%s::bigint)", [int(key[:15], 16)]).fetchall()[0][0]
        )

    def scrub(self) -> None:
        # A plain VACUUM leaves deleted bytes in the pages; only a rewrite drops them.
        with _explained(), self._connect() as connection:
            connection.execute(f"VACUUM FULL {', '.join(table for table in SEALED if table != 'audit')}")

    def close(self) -> None:
        self._pool.close()
        self._locks.close()


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except psycopg.ProgrammingError as error:  # Its text can quote the URL, with the password.
        raise StoreError(f"Postgres refused the URL or a statement ({type(error).__name__}).") from None
    except psycopg.Error as error:
        raise StoreError(f"Postgres failed: {str(error).partition(chr(10))[0]}") from None
