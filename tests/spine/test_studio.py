import os
import shutil
import subprocess
import sys
from pathlib import Path

from langgraph_sdk import get_sync_client

from tests.needs import ROOT, free_port, wait_for
from tests.scripted import HEADACHE


def test_langgraph_dev_chats_and_resumes_a_screening_question(tmp_path):
    shutil.copy(ROOT / "langgraph.json", tmp_path)
    port = free_port()
    command = [
        Path(sys.executable).with_name("langgraph"),
        "dev",
        "--no-browser",
        "--no-reload",
        "--port",
        str(port),
    ]
    quiet = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true"}
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | quiet) as server:
        try:
            wait_for(f"http://127.0.0.1:{port}/ok", server)
            client = get_sync_client(url=f"http://127.0.0.1:{port}")
            [assistant] = client.assistants.search()
            assert (
                "messages"
                in client.assistants.get_schemas(assistant["assistant_id"])["input_schema"]["properties"]
            )

            thread = client.threads.create()["thread_id"]
            said = {"messages": [{"role": "user", "content": f"Call me on 415-555-0134. {HEADACHE}"}]}
            asked = client.runs.wait(thread, "careguard", input=said)
            assert asked["__interrupt__"][0]["value"]["questions"]
            answered = client.runs.wait(thread, "careguard", command={"resume": "32 weeks pregnant"})
            assert answered["reply"]["status"] == "answered"
            assert [message["type"] for message in answered["messages"]] == ["human", "ai", "human", "ai"]
            assert "555-0134" not in str(answered["messages"])

            more = {"messages": [{"role": "user", "content": "What is diabetes?"}]}
            assert (
                "diabetes"
                in client.runs.wait(thread, "careguard", input=more)["messages"][-1]["content"].lower()
            )
        finally:
            server.terminate()
