from urllib.parse import quote

from careguard.store.schema import BY_THREAD
from tests.server.serving import CHEST_PAIN, REVIEWERS, WARFARIN


def reviewed(server, **about):
    """A conversation with a row in every table, each holding the word "quokka" if it holds text."""
    thread = server.api.say(f"{CHEST_PAIN} since I saw a quokka", **about)["thread_id"]
    reviewer = server.reviewer()
    case = f"/review/api/cases/{reviewer.cases()[0]['id']}"
    reviewer.send_json(f"{case}/opinion", agrees=True, note="quokka")
    reviewer.send_json(f"{case}/answer", text="Leave the quokka and call now.")
    return thread


def on_disk(home):
    return b"".join(path.read_bytes() for path in home.glob("careguard.db*") if path.is_file())


def test_a_conversation_reads_back_without_identifiers(serve):
    api, thread = serve().api, "clinic/7 ?é"
    reply = api.say(f"{WARFARIN} Write to me at ann@example.com", thread_id=thread)
    exported = api.get(f"/v1/threads/{quote(thread, safe='')}/export")
    [turn] = exported.json()["turns"]
    assert turn.keys() == {"at", "message", "reply"}
    assert turn["reply"] == reply
    assert "ann@example.com" not in exported.text
    assert exported.headers["Content-Disposition"].startswith("attachment")
    assert exported.headers["Cache-Control"] == "no-store"


def test_a_patient_takes_back_a_fact_for_later_conversations_too(serve):
    patient = serve().patient("p1")
    patient.say(f"{WARFARIN} I have asthma.", thread_id="one")
    [fact] = [fact for fact in patient.read("/v1/threads/one/facts") if "warfarin" in fact["label"]]
    assert [patient.delete(f"/v1/threads/one/facts/{fact['id']}").status_code for _ in range(2)] == [200, 404]
    facts = patient.facts(patient.say("Hello")["thread_id"])
    assert "asthma" in facts
    assert "warfarin" not in facts


def test_erasing_a_conversation_takes_its_review_off_the_disk(serve, home):
    server = serve(reviewers=REVIEWERS)
    thread = reviewed(server)
    assert b"quokka" in on_disk(home)
    assert server.api.delete(f"/v1/threads/{thread}").json() == {"erased": 1}
    assert server.api.get(f"/v1/threads/{thread}").status_code == 404
    assert b"quokka" not in on_disk(home)
    assert server.guard.store.audit.verify().faults == ()


def test_erasing_a_patient_empties_every_table_of_them(serve_on_each_store):
    server = serve_on_each_store(reviewers=REVIEWERS)
    reviewed(server, patient_id="p/1")
    server.api.say(WARFARIN, patient_id="p/1")
    assert server.api.delete("/v1/patients/p%2F1").json() == {"erased": 2}
    tables = [*BY_THREAD, "patients"]
    assert (
        server.guard.store.vault.transact(lambda run: [t for t in tables if run(f"SELECT 1 FROM {t}")]) == []
    )
    assert server.guard.store.audit.verify().faults == ()


def test_encryption_covers_cases_answers_and_opinions(serve, home):
    server = serve(reviewers=REVIEWERS, encryption_key="a long passphrase")
    thread = reviewed(server)
    assert "quokka" in server.api.read(f"/v1/threads/{thread}/answers")[0]["text"]
    assert b"quokka" not in on_disk(home)
    assert b"nurse" not in on_disk(home)
