import contextlib
import functools
import socket
import threading

import pytest
import uvicorn

from careguard import Guard
from careguard.knowledge.base import load_knowledge
from careguard.server.app import create_app
from tests.server.serving import KEY, SECRETS, Client, eventually


class Server:
    """A guard behind a real server, since test clients neither stream nor disconnect."""

    def __init__(self, guard, stack):
        self.guard, self._stack = guard, stack
        listener = socket.socket(proto=socket.IPPROTO_TCP)
        listener.bind(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        config = uvicorn.Config(create_app(guard), log_config=None, access_log=False, ws="none")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        stack.callback(self.stop)
        eventually(lambda: self._server.started)
        self.api = self.client(KEY if guard.settings.api_keys else None)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def client(self, bearer=None, **headers):
        return self._stack.enter_context(Client(self.url, bearer, **headers))

    def patient(self, patient_id, **fields):
        return self.client(self.api.send_json("/v1/tokens", patient_id=patient_id, **fields)["token"])

    def browser(self):
        browser = self.client(**{"X-CareGuard-Page": "1"})
        browser.get("/")
        return browser

    def reviewer(self, name="nurse", **fields):
        session = self.client().send_json("/review/api/session", name=name, secret=SECRETS[name], **fields)
        return self.client(session["token"])


@pytest.fixture(scope="session")
def core_knowledge(tmp_path_factory):
    return load_knowledge(tmp_path_factory.mktemp("empty"))


@pytest.fixture
def serve(core_knowledge, monkeypatch):
    """Starts a server for `Guard(model, **settings)`, with the local checks alone."""
    with contextlib.ExitStack() as stack:

        def start(model=None, *, own_library=False, **settings):
            with monkeypatch.context() as patch:
                if not own_library:  # Loading it for each test would take most of their time.
                    patch.setattr("careguard.nodes.services.load_knowledge", lambda _: core_knowledge)
                guard = stack.enter_context(Guard(model, judge="none", **settings))
            return Server(guard, stack)

        yield start


@pytest.fixture(params=["sqlite", "postgres"])
def serve_on_each_store(request, serve):
    store = request.getfixturevalue("postgres_url") if request.param == "postgres" else None
    return functools.partial(serve, store=store)
