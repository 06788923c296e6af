import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

PROGRAM = """
from careguard import Guard
from tests.scripted import SOUND, says

with Guard(says(SOUND), judge="none") as guard:
    guard.ask("I'm Philippa Okonkwo, 47 years old, phone 415-555-0134. What can I take for a headache?", "t")
    guard.ask("Okonkwo again: I take warfarin", "t")
"""


@pytest.fixture
def langsmith_stand_in():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

        do_GET = do_PATCH = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


def sent(stand_in, request, **variables):
    url, received = stand_in
    variables |= {
        "LANGSMITH_ENDPOINT": url,
        "LANGSMITH_API_KEY": "test",
        "LANGSMITH_DISABLE_RUN_COMPRESSION": "true",
    }
    subprocess.run(
        [sys.executable, "-c", PROGRAM], env=os.environ | variables, cwd=request.config.rootpath, check=True
    )
    return received


def test_langsmiths_own_variables_do_not_turn_tracing_on(langsmith_stand_in, request):
    assert sent(langsmith_stand_in, request, LANGSMITH_TRACING="true", LANGCHAIN_TRACING_V2="true") == []


def test_a_chosen_trace_has_no_identifiers(langsmith_stand_in, request):
    trace = b"".join(sent(langsmith_stand_in, request, CAREGUARD_TRACING="true")).decode().lower()
    assert "headache" in trace
    assert not [word for word in ("philippa", "okonkwo", "555-0134", "47 years", '"low":47') if word in trace]
