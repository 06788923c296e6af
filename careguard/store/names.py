"""Which thread ids a caller has used under a patient. A `name` is the key of the same id with no patient."""

from careguard.store.database import Transaction


def register(run: Transaction, thread: str, name: str) -> None:
    run("INSERT INTO thread_names VALUES (?, ?) ON CONFLICT (thread) DO NOTHING", [thread, name])


def clashes(run: Transaction, thread: str, name: str) -> bool:
    """Whether the thread is new, while its id is in use with a patient added or left out."""
    if run("SELECT 1 FROM threads WHERE id = ?", [thread]):
        return False
    if thread == name:
        return bool(
            run("SELECT 1 FROM thread_names JOIN threads ON id = thread WHERE name = ? LIMIT 1", [name])
        )
    return bool(run("SELECT 1 FROM threads WHERE id = ?", [name]))
