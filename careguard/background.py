"""The event loop on which every turn runs, whoever calls.

One loop lets sync and async callers share one implementation, one set of locks and one connection pool.
Each job starts in an empty context, so a caller's callbacks, streams and tracers never see a draft.
"""

import asyncio
import contextvars
import functools
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")
_starting = threading.Lock()


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="careguard", daemon=True).start()
    return loop


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_loop.cache_clear)


def submit(job: Coroutine[Any, Any, Result]) -> Future[Result]:
    with _starting:
        loop = _loop()
    return contextvars.Context().run(asyncio.run_coroutine_threadsafe, job, loop)


async def outcome(future: Future[Result]) -> Result:
    """Wait for a job. A caller that is cancelled leaves it to finish."""
    waiting = asyncio.wrap_future(future)
    waiting.add_done_callback(lambda done: done.cancelled() or done.exception())
    return await asyncio.shield(waiting)
