import contextlib
import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from tests.needs import free_port

_FOREIGN = ("CAREGUARD_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads the developer's settings, keys or data."""
    for name in [name for name in os.environ if name.startswith(_FOREIGN)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CAREGUARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def make_guard():
    """Builds guards, and closes them when the test ends."""
    from careguard import Guard

    with contextlib.ExitStack() as stack:
        yield lambda *args, **values: stack.enter_context(Guard(*args, **values))


@pytest.fixture
def serve_model(monkeypatch):
    """Starts a scripted model that `openai:NAME` and `ollama:NAME` reach. Its `requests` are kept."""
    from careguard.evals.bench.loopback import LoopbackModel

    with contextlib.ExitStack() as stack:

        def start(script):
            requests = []
            server = stack.enter_context(
                LoopbackModel(lambda request: requests.append(request) or script(request))
            )
            server.requests = requests
            monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
            monkeypatch.setenv("OLLAMA_HOST", server.url)
            return server

        yield start


@pytest.fixture(scope="session")
def postgres_server():
    found = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        *filter(None, [shutil.which("initdb")]),
    ]
    if not found:
        pytest.skip("needs Postgres (initdb and pg_ctl)")
    programs, port = Path(found[0]).resolve().parent, free_port()
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-A", "trust", "-U", "careguard", "--no-sync")
        run("pg_ctl", "-w", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "start")
        yield f"postgresql://careguard@127.0.0.1:{port}"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    import psycopg

    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"Skipped, which CI does not allow: {report.longrepr}"
    return report
