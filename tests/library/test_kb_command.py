import functools
import http.server
import json
import threading

import pytest

from careguard.cli.main import main
from careguard.knowledge.library import Library
from tests.library.samples import TOPICS, label, openfda, write, zipped


@pytest.fixture
def kb(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("CAREGUARD_HOME", str(tmp_path))

    def run(*words, status=0):
        assert main(["kb", *map(str, words)]) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return run


@pytest.fixture
def publisher(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    listing = {"results": {"drug": {"label": {"partitions": [{"file": "/labels-1.json.zip"}]}}}}
    (site / "download.json").write_text(json.dumps(listing))
    zipped(site / "labels-1.json.zip", {"labels.json": openfda(label())})
    links = ["mplus_topics_compressed_2026-08-29.zip", "mplus_topics_compressed_2026-08-30.zip"]
    (site / "xml.html").write_text("".join(f'<a href="{link}">' for link in links))
    zipped(site / links[1], {"topics.xml": TOPICS})
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield site, ("--openfda-url", url, "--medlineplus-url", url)
        server.shutdown()


def test_an_import_says_how_to_approve_and_each_step_shows_its_effect(kb, tmp_path):
    assert "run: careguard kb approve" in kb("import", write(tmp_path, "a.json", openfda(label())))
    assert "added medicine: zorvatinib" in kb("diff")
    assert "pending update was not searched" in kb("search", "zorvatinib")
    assert "Pending: lib1" in kb("status")
    assert "is now active" in kb("approve")
    assert json.loads(kb("search", "Zorvexa", "--json", "--limit", 1))["citation"]["id"] == "dailymed:set-1"
    assert json.loads(kb("status", "--json"))["library"]["pages"] == 1
    assert "core pack alone" in kb("rollback")


def test_an_import_can_be_approved_in_one_step_with_its_grade_and_date(kb, tmp_path):
    path = write(tmp_path, "a.md", "Quillon opens at nine.")
    kb("import", path, "--approve", "--grade", "guideline", "--date", "2026-02-03")
    assert "guideline, 2026-02-03" in kb("search", "Quillon")


def test_mistakes_get_a_message(kb, tmp_path):
    assert "no file or folder" in kb("import", tmp_path / "missing.pdf", status=2)
    assert "No update is waiting" in kb("approve", status=2)
    assert "--limit" in kb("search", "pain", "--limit", 0, status=2)


def test_sync_stages_the_publishers_newest_files(kb, publisher, tmp_path):
    assert "pages: 2 added" in kb("sync", *publisher[1], "--approve")
    assert "Nothing new" in kb("sync", *publisher[1])
    assert not [path for path in Library(tmp_path).folder.iterdir() if path.is_dir()]


@pytest.mark.parametrize(
    ("name", "content", "status", "cause"),
    [
        ("labels-1.json.zip", None, 1, "404"),
        ("labels-1.json.zip", b"PK cut short", 2, "not a zip file"),
        ("download.json", b"<html>Sign in</html>", 1, "not openFDA's list"),
        ("xml.html", b"Moved", 1, "lists no medlineplus files"),
    ],
)
def test_a_failed_sync_changes_nothing(kb, publisher, tmp_path, name, content, status, cause):
    site, urls = publisher
    (site / name).write_bytes(content) if content else (site / name).unlink()
    assert cause in kb("sync", *urls, "--approve", status=status)
    assert Library(tmp_path).state().staged == 0
