"""One turn at a time on a conversation, across tasks, processes and servers."""

import asyncio
import contextlib
import weakref
from collections.abc import AsyncIterator

from careguard.store.vault import Vault

_POLL_SECONDS = 0.02


class ThreadLocks:
    """For use on one event loop."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._queues: weakref.WeakValueDictionary[str, asyncio.Lock] = weakref.WeakValueDictionary()

    @contextlib.asynccontextmanager
    async def hold(self, thread: str) -> AsyncIterator[None]:
        database = self._vault.database
        async with self._queues.setdefault(thread, asyncio.Lock()):
            # Another process gives no signal, and a blocking wait would tie up a thread for its whole turn.
            while not await self._vault.off_loop(lambda: database.try_lock(thread)):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
            try:
                yield
            finally:
                await self._vault.off_loop(lambda: database.unlock(thread))
