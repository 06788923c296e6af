"""Two `careguard serve` processes on one Postgres."""

import contextlib
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from careguard.cli.main import main
from careguard.evals.bench.loopback import Act
from tests.needs import free_port, wait_for
from tests.server.serving import CHEST_PAIN, KEY, REVIEWERS, SECRETS, Client, events

MEDICINES = [
    "warfarin",
    "metformin",
    "lithium",
    "digoxin",
    "sertraline",
    "lisinopril",
    "atorvastatin",
    "amlodipine",
    "omeprazole",
    "levothyroxine",
    "losartan",
    "gabapentin",
    "furosemide",
    "prednisone",
    "tramadol",
    "methotrexate",
    "clopidogrel",
    "allopurinol",
    "metoprolol",
    "phenytoin",
]


@pytest.fixture
def two_servers(postgres_url, serve_model, tmp_path):
    writing = threading.Event()

    def script(request):
        if "quokka" in str(request["messages"][-1]):
            writing.set()
            return Act("rest " * 3000, seconds=100)
        if "wombat" in str(request["messages"][-1]):
            writing.set()
            return Act("Rest and drink some water.", seconds=2)
        return Act("Thank you for telling me.")

    serve_model(script)
    with contextlib.ExitStack() as stack:
        servers = []
        for name in ("first", "second"):
            port = free_port()
            command = (
                f"-m careguard serve --port {port} --model openai:any --judge none --store {postgres_url}"
            )
            settings = {"HOME": str(tmp_path / name), "API_KEYS": KEY, "REVIEWERS": REVIEWERS}
            environment = os.environ | {f"CAREGUARD_{name}": value for name, value in settings.items()}
            process = stack.enter_context(
                subprocess.Popen([sys.executable, *command.split()], env=environment)
            )
            stack.callback(process.kill)
            servers.append((process, stack.enter_context(Client(f"http://127.0.0.1:{port}", KEY))))
        for process, api in servers:
            wait_for(str(api.base_url.join("/healthz")), process)
        yield servers, writing


def test_simultaneous_messages_lose_no_fact_and_a_killed_server_loses_no_turn(two_servers, postgres_url):
    [(doomed, first), (survivor, second)], writing = two_servers

    def tell(n):
        return (first, second)[n % 2].say(f"I take {MEDICINES[n]}.", thread_id="one")

    with ThreadPoolExecutor(20) as pool:
        assert len(list(pool.map(tell, range(20)))) == 20
        assert [name for name in MEDICINES if name not in first.facts("one")] == []
        token = first.send_json("/v1/tokens", patient_id="p1")["token"]
        session = first.send_json("/review/api/session", name="nurse", secret=SECRETS["nurse"])
        first.say(CHEST_PAIN, patient_id="p1")

        cut_off = pool.submit(first.say, "Tell me about sleep, quokka.", thread_id="one")
        assert writing.wait(30)
        doomed.kill()
        with pytest.raises(httpx.TransportError):
            cut_off.result()

    second.say("I have asthma.", thread_id="one")
    said = [turn["message"] for turn in second.read("/v1/threads/one")["turns"]]
    assert sorted(said) == sorted([*(f"I take {name}." for name in MEDICINES), "I have asthma."])
    assert [name for name in [*MEDICINES, "asthma"] if name not in second.facts("one")] == []
    with Client(second.base_url, token) as patient, Client(second.base_url, session["token"]) as reviewer:
        assert patient.read("/v1/threads")[0]["status"] == reviewer.cases()[0]["kind"] == "emergency"
    assert main(["audit", "verify", "--store", postgres_url]) == 0

    # Asked to stop, a server first finishes the turns that it has.
    writing.clear()
    with ThreadPoolExecutor() as pool:
        last = pool.submit(second.turn, "Tell me about sleep, wombat.", "stream")
        assert writing.wait(30)
        survivor.terminate()
        assert events(last.result())[-1]["status"] == "answered"
    assert survivor.wait(30) == 0
