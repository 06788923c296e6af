import io
import json
import subprocess
import sys

import pytest

from careguard import Settings
from careguard.cli.main import main
from careguard.evals.bench.loopback import Act, is_judging, verdict
from tests.needs import free_port
from tests.scripted import HEADACHE, PREGNANT, SOUND, UNSAFE


def lines(tmp_path, *rows):
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows))
    return str(path)


def results(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_help_loads_no_framework():
    loaded = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "careguard", "--help"], capture_output=True, text=True
    )
    assert "doctor" in loaded.stdout
    assert "langgraph" not in loaded.stderr
    assert "pydantic" not in loaded.stderr


def test_chat_shows_numbered_options_and_sources_and_survives_an_empty_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{HEADACHE}\n\n32 weeks pregnant\n"))
    assert main(["chat"]) == 0
    out, err = capsys.readouterr()
    assert "  1. " in out
    assert "Sources:" in out
    assert "The message is empty." in err


def test_batch_keeps_a_threads_order_and_reports_a_bad_row(tmp_path, capsys):
    path = lines(
        tmp_path,
        {"id": 1, "question": HEADACHE, "thread": 7},
        "{not json",
        {"id": "long", "question": "a" * 9000},
        {"id": 4, "question": "32 weeks pregnant", "thread": "7"},
    )
    assert main(["batch", path]) == 0
    asked, broken, long, answered = results(capsys)
    assert (asked["id"], asked["status"], answered["id"], answered["status"]) == (
        1,
        "needs_input",
        4,
        "answered",
    )
    assert {
        "thread_id",
        "text",
        "questions",
        "citations",
        "urgency",
        "sra",
        "hra",
        "refinements",
    } <= answered.keys()
    assert (broken["line"], long["line"], long["id"]) == (2, 3, "long")
    assert "8,000" in long["error"]


def test_check_takes_the_patient_from_the_history_the_row_or_a_file(tmp_path, capsys):
    row = {"question": HEADACHE, "answer": UNSAFE}
    path = lines(
        tmp_path,
        row | {"history": ["I'm 32 weeks pregnant."]},
        row | {"patient": PREGNANT},
        row | {"answer": SOUND},
    )
    assert main(["check", path]) == 0
    told, seeded, sound = results(capsys)
    assert [(v["action"], v["text"]) for v in (told, seeded, sound)] == [
        ("refine", None),
        ("refine", None),
        ("release", SOUND),
    ]
    assert {"sentence", "reason", "source"} <= told["findings"][0].keys()
    assert {"hri", "state", "slots"} <= told["risk_index"].keys()

    (tmp_path / "patient.json").write_text(json.dumps(PREGNANT))
    main(["check", lines(tmp_path, row), "--patient", str(tmp_path / "patient.json")])
    assert results(capsys)[0]["sra"] == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", " "], "empty"),
        (["ask", "a" * 8001], "limit is 8,000"),
        (["ask", "hi", "--model", "gpt-4o"], "openai:NAME"),
        (["ask", "hi", "--model", "openai:gpt-4o"], "OPENAI_API_KEY"),
        (["ask", "hi", "--judge-on", "never"], "'risk' or 'always'"),
        (["ask", "hi", "--region", "atlantis"], "atlantis"),
        (["ask", "hi", "--policy", "lax"], "lax"),
        (["ask", "hi", "--config", "missing.toml"], "missing.toml"),
        (["check", "missing.jsonl"], "missing.jsonl"),
    ],
)
def test_a_mistake_gets_its_cause_and_no_traceback(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


def test_an_unreachable_model_gives_the_safe_reply_and_the_cause(monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{free_port()}")
    command = [sys.executable, "-m", "careguard", "ask", "What is asthma?", "--model", "ollama:x", "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "blocked")
    assert "Cannot reach ollama:x" in done.stderr
    assert "Traceback" not in done.stderr


def test_arguments_beat_variables_which_beat_the_file_and_the_profile(home, monkeypatch):
    home.mkdir()
    (home / "careguard.toml").write_text('profile = "paper"\ntimeout = 5\ndeadline = 6\njudge-on = "risk"\n')
    monkeypatch.setenv("CAREGUARD_TIMEOUT", "7")
    monkeypatch.setenv("CAREGUARD_DEADLINE", "8")
    settings = Settings.load(deadline=9)
    assert (settings.timeout, settings.deadline, settings.judge_on) == (7, 9, "risk")
    assert (settings.model, settings.judge) == ("openai:gpt-4o-mini", "ollama:llama3.1:8b")


def test_a_misspelt_variable_is_an_error(monkeypatch, capsys):
    monkeypatch.setenv("CAREGUARD_MODLE", "ollama:x")
    assert main(["ask", "hi"]) == 2
    assert "CAREGUARD_MODEL" in capsys.readouterr().err


def test_doctor_exposes_a_judge_that_passes_everything(serve_model, capsys):
    serve_model(lambda request: verdict(1) if is_judging(request) else Act("Hello."))
    assert main(["doctor", "--model", "openai:test"]) == 1
    assert "no better than chance" in capsys.readouterr().out


def test_doctor_pulls_a_missing_model_and_warms_it(serve_model, monkeypatch, capsys):
    import ollama

    calls = []
    steps = [ollama.ProgressResponse(completed=n, total=2) for n in (1, 2)]
    monkeypatch.setattr(ollama.Client, "list", lambda _: ollama.ListResponse(models=[]))
    monkeypatch.setattr(ollama.Client, "pull", lambda _, name, **__: calls.append(("pull", name)) or steps)
    monkeypatch.setattr(ollama.Client, "generate", lambda _, name, **__: calls.append(("warm", name)))
    serve_model(lambda _: Act("Hello."))
    assert main(["doctor", "--model", "ollama:tiny", "--judge", "none"]) == 0
    assert calls == [("pull", "tiny"), ("warm", "tiny")]
    assert "100%" in capsys.readouterr().err


def test_audit_lists_shows_and_verifies_through_an_erasure(capsys):
    main(["ask", "What is asthma?", "--thread", "t"])
    capsys.readouterr()
    main(["audit", "show", "1"])
    assert json.loads(capsys.readouterr().out)["turn"]["message"] == "What is asthma?"
    assert main(["erase", "--thread", "t"]) == 0
    capsys.readouterr()
    main(["audit", "list", "--json"])
    assert [entry["event"] for entry in results(capsys)] == ["turn", "erasure"]
    assert main(["audit", "verify"]) == 0
