import json

import pytest

from careguard.cli.main import main
from careguard.evals.report.schema import read_report


@pytest.fixture
def evaluated(tmp_path):
    """Runs `careguard eval` on the given rows alone, and gives its report."""

    def run(rows, *flags):
        cases = tmp_path / "cases.jsonl"
        cases.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        assert main(["eval", str(cases), "--only-files", "--out", str(tmp_path / "out"), *flags]) == 0
        return read_report(tmp_path / "out")

    return run
