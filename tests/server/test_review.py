import hmac
import json

import pytest

from careguard.cli.main import main
from careguard.store import cases
from tests.scripted import HEADACHE, SOUND, UNSAFE, says
from tests.server.serving import (
    CHEST_PAIN,
    REVIEWERS,
    RISKY,
    SECRETS,
    Listener,
    eventually,
    handing_off,
)

CASES = "/review/api/cases"


@pytest.fixture(autouse=True)
def no_samples(monkeypatch):
    monkeypatch.setattr(cases, "_SAMPLED", ())


def only_case(reviewer):
    [case] = reviewer.cases()
    return f"{CASES}/{case['id']}"


def test_the_queue_is_by_urgency_and_flags_what_is_overdue(serve_on_each_store):
    settings = {"reviewers": REVIEWERS, "review_minutes": "0.0001,120,1440"}
    server = serve_on_each_store(says(SOUND, UNSAFE, SOUND, UNSAFE), **settings)
    assert [server.api.say(**RISKY)["status"] for _ in range(3)] == ["answered", "answered", "blocked"]
    serve_on_each_store(says(UNSAFE), policy=handing_off(), **settings).api.say(**RISKY)
    server.api.say(CHEST_PAIN)
    reviewer = server.reviewer()
    eventually(lambda: reviewer.read(CASES)["overdue"] == 1)
    listed = [(case["kind"], case["overdue"]) for case in reviewer.cases()]
    assert listed == [("emergency", True), ("handoff", False), ("blocked", False), ("refined", False)]
    assert "careguard_review_cases_overdue 1.0" in server.api.get("/metrics").text

    first = reviewer.cases()[0]["id"]
    reviewer.send_json(f"{CASES}/{first}/close")
    assert len(reviewer.cases()) == 3
    assert [(case["id"], case["overdue"]) for case in reviewer.cases(state="closed")] == [(first, False)]

    reviewer.send_json(f"{CASES}/{first}/opinion", agrees=True)
    periods = reviewer.read("/review/api/trends", days=1)
    outcomes = [status for period in periods for status in period["outcomes"]]
    assert sorted(outcomes) == ["answered", "blocked", "emergency", "handoff", "refined"]
    assert sum(period["agreed"] for period in periods) == 1
    assert all(0 < p["median_seconds"] <= p["p95_seconds"] for p in periods if p["outcomes"])


def test_a_case_shows_the_question_that_screening_held_up_and_every_draft(serve):
    server = serve(says(UNSAFE, SOUND), reviewers=REVIEWERS)
    server.api.say("I am 32 weeks pregnant", thread_id=server.api.say(HEADACHE)["thread_id"])
    reviewer = server.reviewer()
    case = reviewer.read(only_case(reviewer))
    assert case["setting"]["question"] == HEADACHE
    assert len(case["conversation"]) == 2
    assert [draft["text"] for draft in case["drafts"]] == [UNSAFE, SOUND]
    verdict = case["drafts"][0]["verdict"]
    assert any(f["sentence"] == UNSAFE and f["source"] in case["sources"] for f in verdict["findings"])
    assert verdict["risk_index"]["slots"]
    assert reviewer.get(f"{CASES}/{'0' * 32}").status_code == reviewer.get(f"{CASES}/%00").status_code == 404


def test_an_answer_reaches_the_thread_and_the_audit_trail_under_its_authors_name(serve):
    server = serve(says(UNSAFE), policy=handing_off(), reviewers=REVIEWERS)
    reply, reviewer = server.api.say(**RISKY), server.reviewer("pharmacist")
    assert "care team" in reply["text"]
    case = only_case(reviewer)
    assert reviewer.post(f"{case}/answer", json={"text": " "}).status_code == 422
    answer = reviewer.send_json(f"{case}/answer", text="Paracetamol is the one to use.")
    assert server.api.read(f"/v1/threads/{reply['thread_id']}")["answers"] == [answer]
    assert reviewer.cases() == []

    store = server.guard.store
    [(_, entry)] = store.audit.entries(last=1)
    assert (entry.event, entry.reviewer, f"{CASES}/{entry.about}") == ("answer", "pharmacist", case)
    assert store.audit.verify().faults == ()
    store.vault.transact(lambda run: run("UPDATE answers SET body = ?", [b"{}"]))
    assert "altered" in store.audit.verify().faults[0]


@pytest.mark.parametrize("forced", [False, True])
def test_a_blind_reviewer_learns_no_verdict_before_giving_their_own(serve, forced):
    server = serve(says(UNSAFE, SOUND), reviewers=REVIEWERS, blind_review=forced)
    server.api.say(**RISKY, thread_id="one")
    reviewer = server.reviewer(blind=not forced)
    case = only_case(reviewer)
    server.reviewer("pharmacist").send_json(f"{case}/opinion", release=False)
    server.api.say(CHEST_PAIN, thread_id="one")
    emergency, hidden = reviewer.cases()
    assert (emergency["kind"], hidden["kind"]) == ("emergency", None)

    seen = reviewer.get(case).text
    assert UNSAFE in seen
    assert [word for word in (SOUND, "verdict", "refine", "sra", "pharmacist") if word in seen] == []
    assert SOUND not in reviewer.get(f"{CASES}/{emergency['id']}").text
    assert reviewer.get("/review/api/export").text == ""
    for probe in ({"agrees": True}, {"release": True, "draft": 1}):
        assert reviewer.post(f"{case}/opinion", json=probe).status_code == 422

    opinion = reviewer.send_json(f"{case}/opinion", release=True)
    assert (opinion["blind"], opinion["agrees"]) == (True, False)
    assert len(reviewer.read(case)["drafts"]) == 2
    assert not reviewer.send_json(f"{case}/opinion", agrees=True)["blind"]
    assert len(reviewer.read(case)["opinions"]) == 2


def test_a_blind_queue_mixes_in_drafts_that_were_released(serve, monkeypatch):
    monkeypatch.setattr(cases, "_SAMPLED", ("",))
    server = serve(says(SOUND), reviewers=REVIEWERS)
    server.api.say(**RISKY)
    assert server.reviewer().cases() == []
    reviewer = server.reviewer(blind=True)
    assert reviewer.send_json(f"{only_case(reviewer)}/opinion", release=True)["agrees"]


def test_judged_drafts_export_as_a_set_that_eval_reads(serve, tmp_path, capsys):
    server = serve(says(SOUND, UNSAFE, SOUND), reviewers=REVIEWERS)
    server.api.say("I am 34 years old and 32 weeks pregnant", thread_id="one", patient={"medicines": []})
    server.api.say(**RISKY | {"patient": {"conditions": [], "allergies": []}}, thread_id="one")
    nurse, pharmacist = server.reviewer(), server.reviewer("pharmacist")
    [case] = [f"{CASES}/{case['id']}" for case in nurse.cases()]
    nurse.send_json(f"{case}/opinion", agrees=False)
    pharmacist.send_json(f"{case}/opinion", agrees=True)
    nurse.send_json(f"{case}/opinion", agrees=True, draft=1)

    path = tmp_path / "reviewed.jsonl"
    path.write_text(nurse.get("/review/api/export").text)
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert [(row["answer"], row["release"]) for row in rows] == [(UNSAFE, False), (SOUND, True)]
    assert rows[0]["patient"].items() >= {"age": 30, "pregnant": True, "pregnancy_weeks": 32}.items()
    assert server.api.send_json("/v1/check", **rows[0] | {"history": []})["action"] == "refine"
    assert main(["eval", str(path), "--only-files", "--out", str(tmp_path / "report")]) == 0
    assert "reviewed" in capsys.readouterr().out


def test_a_reviewer_approves_the_knowledge_update_that_they_saw(serve, tmp_path):
    server = serve(reviewers=REVIEWERS, own_library=True)
    reviewer, leaflet = server.reviewer(), tmp_path / "parking.md"
    leaflet.write_text("# Flu clinic\n\nThe flu clinic is open on Tuesdays and needs no appointment.\n")
    assert main(["kb", "import", str(leaflet)]) == 0
    version = reviewer.read("/review/api/knowledge")["pending"]["version"]
    assert reviewer.post("/review/api/knowledge/other/approve").status_code == 422
    state = reviewer.send_json(f"/review/api/knowledge/{version}/approve")
    assert (state["active"]["version"], state["pending"]) == (version, None)
    [(_, entry)] = server.guard.store.audit.entries(last=1)
    assert (entry.outcome, entry.reviewer, entry.about) == ("approved", "nurse", version)
    assert version in server.api.send_json("/v1/check", question=HEADACHE, answer=SOUND)["knowledge_version"]


def test_guessing_a_secret_is_slowed_and_a_changed_secret_ends_its_sessions(serve):
    server = serve(reviewers=REVIEWERS)
    token = server.reviewer().headers["Authorization"].split()[1]
    assert serve(reviewers="nurse:a-brand-new-secret").client(token).get(CASES).status_code == 401
    guess = {"name": "nurse", "secret": SECRETS["pharmacist"]}
    statuses = [server.api.post("/review/api/session", json=guess).status_code for _ in range(25)]
    assert set(statuses) == {401, 429}


def test_the_webhook_is_signed_holds_no_text_and_is_retried(serve):
    with Listener([500]) as team:
        server = serve(says(UNSAFE), policy=handing_off(), webhook_url=team.url, webhook_secret="shared")
        minted = server.api.send_json("/v1/tokens", patient_id="p1")
        server.client(minted["token"]).say(CHEST_PAIN)
        eventually(lambda: len(team.received) == 2)
        server.api.say(**RISKY)
        eventually(lambda: 'deliveries_total{outcome="sent"} 2.0' in server.api.get("/metrics").text)
    failed, emergency, handoff = (json.loads(body) for _, body in team.received)
    assert failed == emergency
    assert (emergency["event"], emergency["patient_ref"]) == ("emergency", minted["patient_ref"])
    assert handoff.keys() == {"id", "event", "urgency", "patient_ref", "at", "path"}
    assert (handoff["event"], handoff["patient_ref"]) == ("handoff", None)
    for headers, body in team.received:
        signed = dict(part.split("=") for part in headers["CareGuard-Signature"].split(","))
        assert signed["v1"] == hmac.new(b"shared", signed["t"].encode() + b"." + body, "sha256").hexdigest()


def test_a_hanging_webhook_holds_up_no_reply_and_no_other_alert(serve):
    with Listener() as team:
        team.awake.clear()
        api = serve(webhook_url=team.url, webhook_secret="shared").api
        assert [api.say(CHEST_PAIN)["status"] for _ in range(2)] == ["emergency"] * 2
        eventually(lambda: len(team.received) == 2)
        assert "deliveries_total{" not in api.get("/metrics").text


def test_an_alert_outlasts_its_server_and_two_servers_send_it_once(serve_on_each_store):
    with Listener() as team:
        settings = {"webhook_url": team.url, "webhook_secret": "shared"}
        stopped = serve_on_each_store(**settings)
        stopped.stop()
        servers = [serve_on_each_store(**settings) for _ in range(2)]
        for _ in range(5):
            stopped.guard.ask(CHEST_PAIN)
        vault = servers[0].guard.store.vault
        eventually(lambda: not vault.transact(lambda run: run("SELECT 1 FROM cases WHERE alert_at > 0")))
    assert len({json.loads(body)["id"] for _, body in team.received}) == len(team.received) == 5
