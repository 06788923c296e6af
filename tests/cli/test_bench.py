import json

from careguard.cli.main import main


def test_the_benchmark_runs_and_a_short_soak_leaks_and_loses_nothing(tmp_path):
    out = tmp_path / "bench.json"
    assert main(["bench", "--quick", "--only", "python", "load", "--soak", "10", "--out", str(out)]) == 0
    figures = {figure["measure"]: figure["value"] for figure in json.loads(out.read_text())["figures"]}
    assert figures["Checking a 150-word answer, median"] > 0
    assert figures["Turns against a failing model and judge"] > 0
    assert (
        figures["Unchecked or rejected drafts released"]
        == figures["Turns lost"]
        == figures["The same, turns lost"]
        == 0
    )
