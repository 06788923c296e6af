import logging

import pytest

from careguard.errors import StoreError
from tests.scripted import HEADACHE, MARK, PREGNANT, SOUND, UNSAFE, says
from tests.server.serving import (
    KEY,
    KEYS,
    REVIEWERS,
    RISKY,
    STREAMS,
    completion,
    events,
    eventually,
    handing_off,
)


@pytest.fixture
def log(caplog):
    """What every library writes at any level, but for the tests' own client."""
    caplog.set_level(logging.WARNING, "httpx")
    caplog.set_level(logging.WARNING, "httpcore")
    caplog.set_level(logging.DEBUG)
    return caplog


@pytest.mark.parametrize("outcome", ["answered", "blocked", "handoff"])
def test_a_rejected_draft_reaches_reviewers_and_no_one_else(serve, log, capfd, outcome):
    model = says(*[UNSAFE, SOUND] * 20) if outcome == "answered" else says(UNSAFE)
    policy = handing_off() if outcome == "handoff" else None
    server = serve(model, policy=policy, api_keys=KEYS, reviewers=REVIEWERS)
    api, patient = server.api, server.patient("p1", patient=PREGNANT)
    replies = [
        *(patient.turn(HEADACHE, route, thread_id=route) for route in ("invoke", *STREAMS)),
        api.post("/chat/batch", json={"inputs": [RISKY]}),
        api.post("/v1/chat/completions", json=completion(HEADACHE, patient=PREGNANT)),
        api.post("/v1/chat/completions", json=completion(HEADACHE, patient=PREGNANT, stream=True)),
        patient.get("/v1/threads"),
        patient.get("/v1/threads/invoke"),
        patient.get("/v1/threads/invoke/export"),
        api.get("/metrics"),
    ]
    for response in replies:
        assert f'"{outcome}"' in response.text
    others = [patient.get("/v1/threads/invoke/facts"), patient.get("/v1/threads/invoke/answers")]
    assert MARK not in "".join(response.raise_for_status().text for response in replies + others)
    assert "POST /chat/invoke 200" in log.text
    assert MARK not in log.text + "".join(capfd.readouterr())

    reviewer = server.reviewer()
    assert len(cases := reviewer.cases()) == 7
    assert all(MARK in reviewer.get(f"/review/api/cases/{case['id']}").text for case in cases)


def test_refusals_logs_and_metrics_hold_no_text_id_or_credential(serve, log):
    server = serve(api_keys=KEYS)
    api, secret = server.api, "Quokka Smith"
    token = api.send_json("/v1/tokens", patient_id=secret)["token"]
    server.client(token).say(f"I am {secret}", thread_id=secret)
    api.read(f"/v1/threads/{secret}", patient_id=secret)
    refused = [
        api.turn(secret * 1000),
        api.turn([secret]),
        api.turn("Hi", **{secret: 1}),
        api.turn("Hi", patient={"age": secret}),
        api.post("/chat/invoke", content=secret),
        api.post("/chat/batch", json={"inputs": [secret]}),
        api.post("/v1/check", json={"question": secret, "history": {secret: 1}}),
        api.post("/v1/chat/completions", json={"messages": [{"role": secret, "content": {secret: 1}}]}),
        api.post("/v1/chat/completions", json=completion("Hi", **{secret: 1})),
        api.get(f"/{secret}", params={"token": token}),
    ]
    assert all(response.is_client_error for response in refused)
    seen = "".join(response.text for response in refused) + api.get("/metrics").text + log.text
    assert [text for text in ("Quokka", token, KEY) if text in seen] == []


@pytest.mark.parametrize("route", ["invoke", *STREAMS, "completions"])
def test_a_crash_that_quotes_a_draft_shows_only_its_kind(serve, log, monkeypatch, route):
    server = serve(says(UNSAFE))

    def crash(*_):
        raise ZeroDivisionError(UNSAFE)

    monkeypatch.setattr(server.guard.store, "record", crash)
    if route == "completions":
        response = server.api.post(
            "/v1/chat/completions", json=completion(HEADACHE, patient=PREGNANT, stream=True)
        )
    else:
        response = server.api.turn(route=route, **RISKY)
    assert "event: error" in response.text or "error" in (events(response) or [response.json()])[-1]
    eventually(lambda: "ZeroDivisionError" in log.text)
    assert MARK not in response.text + log.text


def test_a_failed_store_is_unhealthy_and_names_no_path(serve, log, monkeypatch):
    server = serve()

    def fail(*_, **__):
        raise StoreError("Cannot write /private/place")

    monkeypatch.setattr(server.guard.store.vault, "transact", fail)
    for response in (server.api.get("/healthz"), server.api.turn("Hi")):
        assert response.status_code == 503
        assert "/private" not in response.text
    assert "/private/place" in log.text
