import json
import os
import subprocess
import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from careguard.cli.main import main
from careguard.evals.bench.loopback import Act
from tests.scripted import HEADACHE, PREGNANT, SOUND

NOW = "2025-01-01T00:00:00+00:00"


class Handler(BaseHTTPRequestHandler):
    """As much of LangSmith's API as a dataset and an experiment need. It claims no batch endpoints."""

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, kept = self.path.partition("?")[0], self.server.kept
        self.server.received.append((self.command, path, body))
        reply = {}
        if self.command == "GET" and path in {"/datasets", "/examples"}:
            reply = kept.get(path, [])
        elif self.command == "POST" and path == "/examples/bulk":
            reply = kept["/examples"] = [self.stored(example) for example in json.loads(body)]
        elif self.command == "POST" and path in {"/datasets", "/sessions"}:
            kept[path] = [reply := self.stored(json.loads(body))]
        elif (parent := path.rpartition("/")[0]) in kept:
            reply = kept[parent][0]
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_GET = do_POST = do_PATCH = answer

    def stored(self, fields):
        made = {"id": uuid.uuid4().hex, "tenant_id": uuid.uuid4().hex, "created_at": NOW, "modified_at": NOW}
        return made | {name: value for name, value in fields.items() if value is not None}

    def log_message(self, *_):
        pass


@pytest.fixture
def sent(tmp_path, serve_model):
    """Runs an evaluation with every sign of LangSmith in its environment, and gives what LangSmith got."""
    serve_model(lambda _: Act(SOUND))
    cases = tmp_path / "cases.jsonl"
    cases.write_text(json.dumps({"question": HEADACHE, "patient": PREGNANT}))

    def run(*flags):
        with HTTPServer(("127.0.0.1", 0), Handler) as server:
            server.received, server.kept = [], {}
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            variables = {
                "LANGSMITH_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
                "LANGSMITH_API_KEY": "test",
                "LANGSMITH_TRACING": "true",
                "CAREGUARD_TRACING": "true",
            }
            command = ["eval", cases, "--only-files", "--model", "ollama:scripted", "--judge", "none", *flags]
            subprocess.run(
                [sys.executable, "-m", "careguard", *command],
                env=os.environ | variables,
                cwd=tmp_path,
                check=True,
            )
            server.shutdown()
            return server.received

    return run


def test_an_evaluation_sends_nothing_unless_asked(sent):
    assert sent() == []


def test_on_request_a_suite_becomes_a_dataset_and_an_experiment(sent):
    received = sent("--langsmith")

    def posted(start):
        return b"".join(
            body for verb, path, body in received if verb != "GET" and path.startswith(start)
        ).decode()

    assert "careguard-cases.jsonl" in posted("/datasets")
    assert HEADACHE in posted("/examples")
    assert "ollama:scripted" in posted("/sessions")
    assert SOUND in posted("/runs")
    assert '"passed"' in posted("/feedback") + posted("/runs")


def test_a_missing_key_is_found_before_the_run(tmp_path, capsys):
    assert main(["eval", "--suite", "triage", "--langsmith", "--out", str(tmp_path / "out")]) == 2
    assert "LANGSMITH_API_KEY" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
