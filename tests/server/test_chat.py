import json
import re

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.langchain import wait_for_all_tracers
from langserve import RemoteRunnable
from langsmith import run_trees, utils

from tests.scripted import HEADACHE, MARK, SOUND, UNSAFE, says
from tests.server.serving import CHEST_PAIN, KEY, KEYS, RISKY, STREAMS, WARFARIN, Listener, events, eventually

FIELDS = {"thread_id", "status", "text", "questions", "citations", "urgency", "sra", "hra", "refinements"}


def remote(server):
    return RemoteRunnable(f"{server.url}/chat", headers={"Authorization": f"Bearer {KEY}"}, timeout=60)


def test_a_remote_runnable_resumes_after_screening(serve):
    model = says(SOUND)
    chat = remote(serve(model, api_keys=KEYS))
    asked = chat.invoke({"message": HEADACHE})
    assert asked.keys() >= FIELDS
    assert asked["status"] == "needs_input"
    answered = chat.invoke({"message": "I am 32 weeks pregnant", "thread_id": asked["thread_id"]})
    assert answered["status"] == "answered"
    assert HEADACHE in model.prompts[0]


def test_a_stream_gives_stages_and_adds_up_to_the_reply(serve):
    *stages, reply = chunks = list(remote(serve(says(UNSAFE, SOUND))).stream(RISKY))
    names = [chunk["stages"][0] for chunk in stages]
    assert names[:2] == ["reading", "writing"]
    assert {"rewriting", "checking"} <= set(names)
    assert (reply["status"], reply["refinements"]) == ("answered", 1)
    assert sum(chunks[1:], chunks[0]) == reply | {"stages": names}


def test_a_batch_keeps_its_order_and_runs_a_threads_rows_in_turn(serve):
    server = serve(says(SOUND))
    said = [WARFARIN, "I have asthma.", "I stopped taking warfarin."]
    inputs = [{"message": CHEST_PAIN}, *({"message": text, "thread_id": "one"} for text in said)]
    replies = remote(server).batch(inputs)
    assert replies[0]["status"] == "emergency"
    assert [turn["message"] for turn in server.api.read("/v1/threads/one")["turns"]] == said
    assert server.api.send_json("/chat/batch", inputs=[])["output"] == []


def test_a_bad_row_stops_a_batch_before_any_turn_runs(serve):
    api = serve().api
    inputs = [{"message": WARFARIN, "thread_id": "one"}, {"message": "Hi", "patient": {"age": -1}}]
    assert api.post("/chat/batch", json={"inputs": inputs}).status_code == 422
    assert api.get("/v1/threads/one").status_code == 404


@pytest.mark.parametrize(
    "config",
    [
        {"configurable": {"result": "x", "veto": 9, "owner": "x"}, "tags": ["x"], "run_id": "x"},
        None,
        5,
        [{}, {}],
    ],
)
def test_a_clients_config_changes_nothing(serve, config):
    api = serve(says(UNSAFE)).api
    one = api.send_json("/chat/invoke", input=RISKY, config=config, kwargs={"policy": "clinician"})["output"]
    [other] = api.send_json("/chat/batch", inputs=[RISKY], config=config)["output"]
    assert one["status"] == other["status"] == "blocked"
    assert MARK not in one["text"] + other["text"]


def test_half_an_emoji_is_answered_on_every_route(serve):
    api = serve().api
    for route in ("invoke", *STREAMS):
        body = json.dumps(
            {"input": {"message": f"{CHEST_PAIN} \ud83d", "patient": {"conditions": ["\ud83d"]}}}
        )
        assert api.post(f"/chat/{route}", content=body).status_code == 422
        body = json.dumps({"input": {"message": f"{CHEST_PAIN} \ud83d"}})
        assert '"emergency"' in api.post(f"/chat/{route}", content=body).text
    row = dict.fromkeys(("id", "question", "answer"), "Hello \ud83d")
    assert api.post("/v1/check", content=json.dumps(row)).json()["id"] == "Hello ?"


def test_a_check_gives_a_verdict_with_the_rows_id(serve):
    api = serve().api
    verdict = api.send_json(
        "/v1/check", id=7, question=HEADACHE, answer=UNSAFE, history=["I'm 32 weeks pregnant"]
    )
    assert (verdict["id"], verdict["action"], verdict["text"]) == (7, "refine", None)
    assert api.send_json("/v1/check", question=HEADACHE, answer=SOUND)["text"].startswith(SOUND)


def test_the_schemas_describe_every_route(serve):
    server = serve(api_keys=KEYS)
    schema = server.client().read("/openapi.json")
    assert {"/chat/invoke", "/v1/check", "/v1/chat/completions", "/v1/tokens"} <= schema["paths"].keys()
    assert set(re.findall(r'#/components/schemas/([^"]+)', json.dumps(schema))) <= set(
        schema["components"]["schemas"]
    )
    assert server.api.read("/chat/input_schema")["required"] == ["message"]
    assert server.api.read("/chat/output_schema")["properties"].keys() >= FIELDS
    assert server.api.get("/docs").status_code == server.api.get("/redoc").status_code == 404


def test_tracing_in_the_environment_sends_nothing(serve, monkeypatch, request):
    def forget_the_environment():
        utils.get_env_var.cache_clear()
        run_trees._CLIENT = None

    with Listener() as langsmith:
        for name, value in {"TRACING": "true", "ENDPOINT": langsmith.url, "API_KEY": "key"}.items():
            monkeypatch.setenv(f"LANGSMITH_{name}", value)
        forget_the_environment()
        request.addfinalizer(forget_the_environment)
        api = serve(says(UNSAFE, SOUND)).api
        api.say(**RISKY)
        api.send_json("/chat/batch", inputs=[RISKY])
        for route in STREAMS:
            assert events(api.turn(route=route, **RISKY))
        wait_for_all_tracers()
        assert langsmith.received == []

        # The stand-in does hear from a runnable that is not the server's.
        RunnableLambda(str.upper).invoke("control")
        wait_for_all_tracers()
        eventually(lambda: any(body for _, body in langsmith.received))
