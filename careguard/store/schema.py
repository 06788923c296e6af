"""The store's tables. Patient text is only ever in a `body` column, and ids are keyed hashes."""

FORMAT = 1

TABLES = """
CREATE TABLE IF NOT EXISTS threads (
    id TEXT PRIMARY KEY, patient TEXT, updated DOUBLE PRECISION NOT NULL);
CREATE INDEX IF NOT EXISTS threads_by_patient ON threads (patient);
CREATE TABLE IF NOT EXISTS checkpoints (id TEXT PRIMARY KEY, body {blob} NOT NULL);
CREATE TABLE IF NOT EXISTS interrupts (id TEXT PRIMARY KEY, body {blob} NOT NULL);
CREATE TABLE IF NOT EXISTS patients (
    id TEXT PRIMARY KEY, updated DOUBLE PRECISION NOT NULL, body {blob} NOT NULL);
CREATE TABLE IF NOT EXISTS turns (
    id TEXT PRIMARY KEY, thread TEXT NOT NULL, seq BIGINT NOT NULL, at DOUBLE PRECISION NOT NULL,
    status TEXT NOT NULL, urgency TEXT NOT NULL, refinements INTEGER NOT NULL,
    seconds DOUBLE PRECISION NOT NULL, body {blob} NOT NULL);
CREATE INDEX IF NOT EXISTS turns_by_thread ON turns (thread, seq);
CREATE INDEX IF NOT EXISTS turns_by_time ON turns (at);
CREATE TABLE IF NOT EXISTS thread_names (thread TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS thread_names_by_name ON thread_names (name);
CREATE TABLE IF NOT EXISTS cases (
    id TEXT PRIMARY KEY, thread TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, kind TEXT NOT NULL,
    urgency TEXT NOT NULL, closed DOUBLE PRECISION, alert_at DOUBLE PRECISION,
    alert_tries INTEGER NOT NULL DEFAULT 0, body {blob} NOT NULL);
CREATE INDEX IF NOT EXISTS cases_by_thread ON cases (thread);
CREATE INDEX IF NOT EXISTS cases_by_closing ON cases (closed);
CREATE INDEX IF NOT EXISTS cases_to_alert ON cases (alert_at);
CREATE TABLE IF NOT EXISTS answers (
    id TEXT PRIMARY KEY, thread TEXT NOT NULL, seq BIGINT NOT NULL, body {blob} NOT NULL);
CREATE INDEX IF NOT EXISTS answers_by_thread ON answers (thread, seq);
CREATE TABLE IF NOT EXISTS opinions (
    id TEXT PRIMARY KEY, thread TEXT NOT NULL, turn TEXT NOT NULL, at DOUBLE PRECISION NOT NULL,
    agrees INTEGER NOT NULL, blind INTEGER NOT NULL, body {blob} NOT NULL);
CREATE INDEX IF NOT EXISTS opinions_by_turn ON opinions (turn);
CREATE TABLE IF NOT EXISTS audit (
    id TEXT PRIMARY KEY, seq BIGINT NOT NULL UNIQUE, mac TEXT NOT NULL, body {blob} NOT NULL)
"""

SEALED = ("checkpoints", "interrupts", "patients", "turns", "cases", "answers", "opinions", "audit")
"""Tables with an `id` and a `body`, which is encrypted when the store has a key."""

BY_THREAD = {
    "threads": "id",
    "checkpoints": "id",
    "interrupts": "id",
    "turns": "thread",
    "thread_names": "thread",
    "cases": "thread",
    "answers": "thread",
    "opinions": "thread",
}
"""Tables that erasing a conversation empties of it, and the column that names the conversation."""
