"""What the server's tests share."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from careguard.policy.files import load_policy
from tests.scripted import HEADACHE, PREGNANT

KEY, OTHER_KEY = "first-key", "second-key"
KEYS = f"{KEY},{OTHER_KEY}"
SECRETS = {"nurse": "correct-horse-battery", "pharmacist": "another-long-secret"}
REVIEWERS = ",".join(f"{name}:{secret}" for name, secret in SECRETS.items())
CHEST_PAIN = "I have crushing chest pain spreading to my left arm"
WARFARIN = "I take warfarin."
RISKY = {"message": HEADACHE, "patient": PREGNANT}
STREAMS = ("stream", "stream_log", "stream_events")


class Client(httpx.Client):
    def __init__(self, url, bearer=None, **headers):
        headers |= {"Authorization": f"Bearer {bearer}"} if bearer else {}
        super().__init__(base_url=url, headers=headers, timeout=60, verify=False)

    def turn(self, message, route="invoke", **fields):
        return self.post(f"/chat/{route}", json={"input": {"message": message, **fields}})

    def say(self, message, **fields):
        return self.turn(message, **fields).raise_for_status().json()["output"]

    def read(self, path, **parameters):
        return self.get(path, params=parameters).raise_for_status().json()

    def send_json(self, path, **body):
        return self.post(path, json=body).raise_for_status().json()

    def facts(self, thread, **parameters):
        return " ".join(fact["label"] for fact in self.read(f"/v1/threads/{thread}/facts", **parameters))

    def cases(self, **parameters):
        return self.read("/review/api/cases", **parameters)["cases"]


class Listener(ThreadingHTTPServer):
    """Keeps what is sent to it, and answers with each of `statuses` and then with 200."""

    def __init__(self, statuses=()):
        super().__init__(("127.0.0.1", 0), _Keeper)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.statuses, self.received, self.awake = list(statuses), [], threading.Event()
        self.awake.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.awake.set()
        self.shutdown()
        self.server_close()


class _Keeper(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append(
            (self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0))))
        )
        self.server.awake.wait()
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.end_headers()
        self.wfile.write(b"{}")

    do_GET = do_PATCH = do_POST

    def log_message(self, *_):
        pass


def handing_off():
    """A policy under which a contraindicated draft goes to a person."""
    return load_policy("patient").model_copy(update={"veto": 4})


def completion(*said, **fields):
    return {"model": "any", "messages": [{"role": "user", "content": text} for text in said], **fields}


def events(response):
    return [json.loads(line[6:]) for line in response.text.splitlines() if line.startswith("data: {")]


def eventually(find, seconds=30):
    ends = time.monotonic() + seconds
    while time.monotonic() < ends:
        if found := find():
            return found
        time.sleep(0.02)
    pytest.fail("It never happened.")
