import asyncio
import sqlite3
import stat

import pytest

from careguard import StoreError
from careguard.store.database import SQLite
from tests.scripted import HEADACHE

SAID = "I take warfarin since my quokka trip. What is diabetes?"


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, home):
    return (
        request.getfixturevalue("postgres_url") if request.param == "postgres" else str(home / "careguard.db")
    )


def stored(guard, home):
    """Every row, and for SQLite every byte of its files."""
    tables = ("meta", "threads", "checkpoints", "interrupts", "patients", "turns", "audit")
    rows = guard.store.vault.transact(lambda run: [run(f"SELECT * FROM {table}") for table in tables])
    return repr(rows) + repr([path.read_bytes() for path in home.glob("careguard.db*") if path.is_file()])


def execute(guard, sql, values=()):
    guard.store.vault.transact(lambda run: run(sql, values))


def test_a_screening_question_waits_in_the_store(make_guard, store):
    assert make_guard(store=store).ask(HEADACHE, "t").status == "needs_input"
    assert "headache" in make_guard(store=store).ask("32 weeks pregnant", "t").text.lower()


def test_the_files_are_private_to_their_owner(make_guard, home):
    make_guard().ask(SAID)
    assert not [p for p in [home, *home.glob("careguard.db*")] if stat.S_IMODE(p.stat().st_mode) & 0o077]


def test_a_key_encrypts_what_is_there_and_what_comes(make_guard, store, home):
    plain = make_guard(store=store)
    plain.ask(SAID, "thread-of-quokka", patient_id="patient-quokka")
    assert "quokka" in stored(plain, home)
    plain.close()

    guard = make_guard(store=store, encryption_key="correct horse")
    guard.ask(f"My quokka asks: {HEADACHE}", "thread-of-quokka")
    assert not [word for word in ("quokka", "warfarin", "headache") if word in stored(guard, home)]
    assert asyncio.run(guard.conversations.turns("thread-of-quokka"))[0].message == SAID
    assert guard.store.audit.verify().faults == ()
    with pytest.raises(StoreError, match="CAREGUARD_ENCRYPTION_KEY"):
        make_guard(store=store)
    with pytest.raises(StoreError, match="does not open"):
        make_guard(store=store, encryption_key="wrong")


async def test_erasure_removes_the_text_and_the_chain_still_verifies(make_guard, store, home):
    guard = make_guard(store=store)
    await guard.aask(SAID, "t", patient_id="p")
    await guard.aask("What is asthma?", "other", patient_id="p")
    assert await guard.conversations.erase("t")
    assert "quokka" not in stored(guard, home)
    assert await guard.conversations.turns("t") == []
    assert "warfarin" in (await guard.conversations.facts("other"))[0].label.lower()

    assert await guard.conversations.erase_patient("p") == 1
    assert "warfarin" not in stored(guard, home)
    verified = guard.store.audit.verify()
    assert (verified.entries, verified.faults) == (4, ())


def test_retention_erases_only_idle_conversations(make_guard, store, home):
    guard = make_guard(store=store)
    guard.ask(SAID, "old", patient_id="p")
    for table in ("threads", "patients"):
        execute(guard, f"UPDATE {table} SET updated = updated - 40 * 86400")
    guard.ask("What is asthma?", "new")
    later = make_guard(store=store, retention_days=30)
    assert "quokka" not in stored(later, home)
    assert len(asyncio.run(later.conversations.turns("new"))) == 1


@pytest.mark.parametrize(
    ("sql", "values", "fault"),
    [
        ("UPDATE audit SET body = ? WHERE seq = 2", [b"{}"], "Entry 2 was altered"),
        ("DELETE FROM audit WHERE seq = 2", [], "missing"),
        ("DELETE FROM audit WHERE seq = 3", [], "missing"),
        ("UPDATE turns SET body = ? WHERE seq = 1", [b"{}"], "text of entry 1 was altered"),
        ("DELETE FROM turns WHERE seq = 1", [], "no erasure is recorded"),
    ],
)
def test_tampering_shows_even_after_later_turns(make_guard, store, sql, values, fault):
    guard = make_guard(store=store)
    for _ in range(3):
        guard.ask("What is asthma?")
    execute(guard, sql, values)
    assert fault in " ".join(guard.store.audit.verify().faults)
    guard.ask("What is asthma?")
    assert fault in " ".join(guard.store.audit.verify().faults)


async def test_a_patient_can_take_back_a_fact(make_guard, store):
    guard = make_guard(store=store)
    await guard.aask(SAID, "t", patient_id="p")
    [fact] = [fact for fact in await guard.conversations.facts("t") if "warfarin" in fact.label.lower()]
    await guard.conversations.forget("t", fact.id)
    await guard.aask("What is asthma?", "other", patient_id="p")
    for thread in ("t", "other"):
        assert fact.id not in [kept.id for kept in await guard.conversations.facts(thread)]


def test_a_store_of_another_format_is_refused_untouched(make_guard, home):
    make_guard().close()
    connection = sqlite3.connect(home / "careguard.db")
    with connection:
        connection.execute("UPDATE meta SET value = '99' WHERE name = 'format'")
    connection.close()
    with pytest.raises(StoreError, match="format 99"):
        make_guard()


def test_conversations_that_share_a_lock_file_wait_only_for_other_processes(tmp_path):
    ours, theirs = (SQLite(str(tmp_path / "store.db")) for _ in range(2))
    assert ours.try_lock("abcd01")
    assert ours.try_lock("abcd02")
    ours.unlock("abcd01")
    assert not theirs.try_lock("abcd02")
    ours.unlock("abcd02")
    assert theirs.try_lock("abcd02")
    theirs.unlock("abcd02")
    ours.close()
    theirs.close()
