import socket
import time

import pytest

from careguard.cli.main import main
from careguard.errors import SettingsError
from careguard.settings import Settings
from tests.scripted import PREGNANT
from tests.server.serving import KEY, KEYS, OTHER_KEY, REVIEWERS, SECRETS, WARFARIN, completion

OPEN = {"/healthz", "/review/api/session"}


def routes(server):
    for path, methods in server.api.read("/openapi.json")["paths"].items():
        yield from ((method, path) for method in methods if path not in OPEN)


def test_another_address_is_refused_without_keys(capsys):
    assert main(["serve", "--host", "0.0.0.0"]) == 2
    assert "CAREGUARD_API_KEYS" in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "--port" in capsys.readouterr().err


def test_without_keys_a_foreign_host_or_origin_is_refused(serve):
    server = serve()
    for headers in (
        {"Host": "rebound.example"},
        {"Host": "localhost.example:80"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": "https://other.example", "Authorization": "Bearer anything"},
        {"X-Forwarded-For": "192.0.2.1"},
    ):
        assert server.client(**headers).turn("Hi").status_code == 403, headers
    for headers in ({"Origin": server.url}, {"Host": "localhost:80"}, {"Host": "[::1]:80"}):
        assert server.client(**headers).turn("Hi").status_code == 200, headers


def test_every_route_needs_its_own_kind_of_credential(serve):
    server = serve(api_keys=KEYS, reviewers=REVIEWERS)
    strangers = [server.client(), server.client(KEY[:-1]), server.client(SECRETS["nurse"]), server.browser()]
    callers, reviewers = [server.api, server.patient("p1")], [server.reviewer()]
    for method, path in routes(server):
        for client in strangers + (callers if path.startswith("/review") else reviewers):
            assert client.request(method, path).status_code == 401, path
    assert server.client().read("/healthz") == {"status": "ok"}


def test_the_playground_takes_a_key_as_a_password_from_its_own_site_alone(serve):
    server = serve(api_keys=KEYS)
    client, body = server.client(), {"input": {"message": "Hi"}}
    assert client.get("/chat/playground/").headers["WWW-Authenticate"].startswith("Basic")
    assert client.post("/chat/stream_log", json=body, auth=("", KEY)).status_code == 200
    assert server.api.get("/chat/playground/assets").status_code == 404
    foreign = server.client(Origin="https://other.example")
    assert foreign.post("/chat/stream_log", json=body, auth=("", KEY)).status_code == 403


def test_no_one_else_can_read_resume_or_erase_a_thread(serve):
    server = serve(api_keys=KEYS, public_page=True)
    other = server.client(OTHER_KEY)
    callers = [
        (server.api, {"patient_id": "p1"}),
        (server.api, {"patient_id": "p2"}),
        (other, {"patient_id": "p1"}),
        (server.patient("p3"), {}),
        (server.client(other.send_json("/v1/tokens", patient_id="p3")["token"]), {}),
        (server.browser(), {}),
        (server.browser(), {}),
    ]
    medicines = ["warfarin", "metformin", "lithium", "digoxin", "sertraline", "lisinopril", "insulin"]
    for (client, about), medicine in zip(callers, medicines, strict=True):
        for rest in ("", "/facts", "/answers", "/export"):
            assert client.get(f"/v1/threads/same{rest}", params=about).status_code == 404
        assert client.delete("/v1/threads/same", params=about).status_code == 404
        client.say(f"I take {medicine}.", thread_id="same", **about)
    for (client, about), medicine in zip(callers, medicines, strict=True):
        thread = client.read("/v1/threads/same", **about)
        seen = str([thread["facts"], [turn["message"] for turn in thread["turns"]]])
        assert [name for name in medicines if name in seen] == [medicine]


def test_keys_do_not_share_threads_that_have_no_patient(serve):
    server = serve(api_keys=KEYS)
    thread, other = server.api.say(WARFARIN)["thread_id"], server.client(OTHER_KEY)
    for client in (other, server.patient("p1")):
        assert client.get(f"/v1/threads/{thread}").status_code == 404
        client.say("Hello", thread_id=thread)
        assert client.facts(thread) == ""


def test_a_backend_and_its_token_share_the_patients_threads_and_facts(serve):
    server = serve(api_keys=KEYS)
    first = server.api.say(WARFARIN, patient_id="MRN-4471")["thread_id"]
    minted = server.api.send_json("/v1/tokens", patient_id="MRN-4471", patient={"pregnant": True})
    assert minted["path"] == f"/#token={minted['token']}"
    assert "MRN" not in str(minted)
    patient = server.client(minted["token"])
    second = patient.say("I have asthma.")["thread_id"]
    assert [thread["thread_id"] for thread in patient.read("/v1/threads")] == [second, first]
    for fact in ("warfarin", "asthma", "Pregnant"):
        assert fact in patient.facts(first)
        assert fact in server.api.facts(second, patient_id="MRN-4471")


def test_adding_or_dropping_the_patient_id_is_refused_rather_than_losing_the_facts(serve):
    api = serve().api
    api.say(WARFARIN, thread_id="named", patient_id="p1")
    api.say(WARFARIN, thread_id="unnamed")
    assert api.turn("Hi", thread_id="named").status_code == 409
    assert api.turn("Hi", thread_id="unnamed", patient_id="p1").status_code == 409


def test_a_patient_cannot_do_what_a_backend_does(serve):
    server = serve(api_keys=KEYS, public_page=True)
    for client in (server.patient("p1"), server.browser()):
        refused = [
            client.turn("Hi", patient_id="p2"),
            client.turn("Hi", patient=PREGNANT),
            client.post("/chat/batch", json={"inputs": [{"message": "Hi", "patient_id": "p2"}]}),
            client.get("/v1/threads", params={"patient_id": "p2"}),
            client.post("/v1/check", json={"question": "Hi", "answer": "Hello"}),
            client.post("/v1/chat/completions", json=completion("Hi")),
            client.post("/v1/tokens", json={"patient_id": "p1"}),
            client.delete("/v1/patients/p1"),
            client.get("/metrics"),
        ]
        assert {response.status_code for response in refused} == {403}


def test_a_token_ends_when_it_expires_is_altered_or_loses_its_key(serve, monkeypatch):
    server = serve(api_keys=KEYS)
    token, other = (server.api.send_json("/v1/tokens", patient_id=p)["token"] for p in ("p1", "p2"))
    assert serve(api_keys=KEY).client(token).read("/v1/threads") == []
    assert serve(api_keys=OTHER_KEY).client(token).get("/v1/threads").status_code == 401
    spliced = f"{other.rpartition('.')[0]}.{token.rpartition('.')[2]}"
    for altered in (spliced, token[:-1], "cgp.", "cgp.x.y"):
        assert server.client(altered).get("/v1/threads").status_code == 401
    assert server.api.post("/v1/tokens", json={"patient_id": "p1", "expires_in": 10**6}).status_code == 422

    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 1801)
    assert server.client(token).get("/v1/threads").status_code == 401


def test_reviewers_turn_review_on_and_stay_out_of_printed_settings(monkeypatch):
    assert not Settings.load().review
    monkeypatch.setenv("CAREGUARD_REVIEWERS", REVIEWERS)
    monkeypatch.setenv("CAREGUARD_API_KEYS", KEYS)
    assert Settings.load().review
    assert not any(secret in repr(Settings.load()) for secret in (KEY, *SECRETS.values()))


@pytest.mark.parametrize(
    "settings",
    [
        {"reviewers": "hunter2-with-no-name"},
        {"reviewers": "nurse:hunter2"},
        {"reviewers": "nurse:hunter2-hunter2,nurse:hunter2-hunter3"},
        {"reviewers": "nurse:hunter2-hunter2", "api_keys": "hunter2-hunter2"},
        {"api_keys": "hunter2 hunter3"},
        {"webhook_url": "http://127.0.0.1:1/hunter2"},
        {"webhook_url": "hunter2", "webhook_secret": "secret"},
    ],
)
def test_unusable_credentials_stop_the_start_without_being_printed(serve, settings):
    with pytest.raises(SettingsError) as refused:
        serve(**settings)
    assert "hunter2" not in str(refused.value)
