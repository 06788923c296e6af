import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from careguard.evals.bench.loopback import Act
from careguard.server import rates, turns
from tests.scripted import HEADACHE, PREGNANT, SOUND
from tests.server.serving import CHEST_PAIN, KEYS, OTHER_KEY, RISKY, STREAMS, completion, eventually

CHECK = {"question": HEADACHE, "answer": SOUND}


def raw_post(server, path, body, length=None):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def test_a_large_body_is_refused_before_it_is_sent(serve):
    with raw_post(serve(), "/chat/invoke", b"", length=17 * 2**20) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(serve):
    api = serve(max_body_bytes=2000).api
    assert api.post("/v1/check", content=iter([b" " * 1500] * 2)).status_code == 413


def test_a_backend_may_send_a_bundle_of_megabytes_and_a_patient_may_not(serve):
    server = serve()
    person = {"resourceType": "Patient", "id": "p", "gender": "female", "photo": [{"data": "A" * 5_000_000}]}
    bundle = {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": person}]}
    assert "female" in server.api.facts(server.api.say("Hello", patient=bundle)["thread_id"])
    assert server.patient("p1").turn("x" * 200_000).status_code == 413


def test_bad_input_is_refused_with_its_cause(serve):
    api = serve(max_batch=2).api
    for response, cause in [
        (api.turn("x" * 8001), "8,000"),
        (api.turn("x" * 8001, "stream"), "8,000"),
        (api.turn(" \u200b"), "empty"),
        (api.turn(5), "message"),
        (api.turn("Hi", thread_id="x" * 201), "200"),
        (api.turn("Hi", pateint={}), "pateint"),
        (api.post("/chat/batch", json={"inputs": [{"message": "Hi"}] * 3}), "limit is 2"),
        (api.post("/chat/invoke", content=b"{"), "JSON"),
        (api.post("/chat/invoke"), "body"),
        (api.post("/v1/check", json={"question": "Hi"}), "answer"),
        (api.post("/v1/check", json=CHECK | {"patient": "{"}), "patient"),
        (api.post("/v1/tokens", json={"patient_id": None}), "patient_id"),
    ]:
        assert response.status_code == 422
        assert cause in response.json()["error"]["message"]
    for body in (b"[" * 100_000, b"\xff\xfe\xff", b"null"):
        assert api.post("/chat/invoke", content=body).status_code in {400, 422}


def test_a_bucket_refills_at_its_rate(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(rates, "monotonic", lambda: clock[0])
    bucket = rates.Bucket(6)
    assert [bucket.take("a", 5), bucket.take("a", 2), bucket.take("a"), bucket.take("b")] == [0, 10, 0, 0]
    clock[0] = 3600
    assert [bucket.take("a", 6), bucket.take("a")] == [0, 10]


def test_past_its_rate_a_caller_is_refused_all_but_an_emergency(serve):
    server = serve(api_keys=KEYS, rate_limit=1, patient_rate_limit=1)
    api, patient = server.api, server.patient("p1")
    for client in (api, patient, server.patient("p2"), server.client(OTHER_KEY)):
        client.say("Hello")
    for refused in (
        api.turn("Hello"),
        api.turn("Hello", "stream"),
        api.post("/chat/batch", json={"inputs": [{"message": "Hello"}]}),
        api.post("/v1/chat/completions", json=completion("Hello")),
        api.post("/v1/check", json=CHECK),
        patient.turn("Hello"),
    ):
        assert refused.status_code == 429
        assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert patient.say(CHEST_PAIN)["status"] == "emergency"
    assert '"emergency"' in api.turn(CHEST_PAIN, "stream").text
    assert (
        api.send_json("/v1/chat/completions", **completion(CHEST_PAIN))["careguard"]["status"] == "emergency"
    )
    mixed = api.send_json("/chat/batch", inputs=[{"message": "Hello"}, {"message": CHEST_PAIN}])["output"]
    assert [reply["status"] for reply in mixed] == ["blocked", "emergency"]


def test_the_allowance_for_emergencies_ends_too(serve, monkeypatch):
    monkeypatch.setitem(turns._EMERGENCY_READINGS, "backend", 1)
    api = serve(rate_limit=1).api
    assert [api.turn(CHEST_PAIN).status_code for _ in range(3)] == [200, 200, 429]


def test_an_overloaded_server_refuses_all_but_an_emergency(serve, serve_model):
    release = threading.Event()
    model = serve_model(lambda _: release.wait(60) and Act(SOUND))
    api = serve("openai:any", max_turns=1).api
    with ThreadPoolExecutor() as pool:
        try:
            slow = pool.submit(api.say, **RISKY, thread_id="slow")
            eventually(lambda: model.requests)
            for queued in (False, True):
                if queued:  # It waits for the thread, which takes the server to twice the guard's limit.
                    pool.submit(api.turn, "Hello", thread_id="slow")
                    eventually(lambda: "turns_in_progress 2.0" in api.get("/metrics").text)
                for route in ("invoke", "stream"):
                    refused = api.turn(route=route, **RISKY)
                    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
                assert api.post("/v1/check", json=CHECK).status_code == 503
                assert api.say(CHEST_PAIN)["status"] == "emergency"
        finally:
            release.set()
        assert slow.result()["status"] == "answered"


def test_the_defaults_let_one_key_hold_a_hundred_conversations_at_once(serve, serve_model):
    everyone = threading.Barrier(100)
    serve_model(lambda _: (everyone.wait(60), Act("Rest and drink some water."))[1])
    api = serve("openai:any", api_keys=KEYS).api
    with ThreadPoolExecutor(100) as pool:
        replies = list(pool.map(lambda _: api.say(**RISKY), range(100)))
    assert {reply["status"] for reply in replies} == {"answered"}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        *((f"/chat/{route}", {"input": RISKY | {"patient_id": "p1"}}) for route in ("invoke", *STREAMS)),
        ("/chat/batch", {"inputs": [RISKY | {"patient_id": "p1"}]}),
        ("/v1/chat/completions", completion(HEADACHE, patient=PREGNANT, patient_id="p1")),
        ("/v1/chat/completions", completion(HEADACHE, patient=PREGNANT, patient_id="p1", stream=True)),
    ],
)
def test_a_client_that_leaves_cancels_the_model_and_keeps_its_facts(serve, serve_model, path, body):
    model = serve_model(lambda _: Act("rest " * 3000, seconds=100))
    server = serve("openai:any")
    with raw_post(server, path, json.dumps(body).encode()):
        eventually(lambda: model.requests)
    assert model.hung_up.wait(20)
    [thread] = eventually(lambda: server.api.read("/v1/threads", patient_id="p1"))
    assert "Pregnant" in server.api.facts(thread["thread_id"], patient_id="p1")
    assert "turns_in_progress 0.0" in server.api.get("/metrics").text
