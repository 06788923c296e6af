from careguard.cli.main import main
from careguard.evals.assurance import Requirement, verify
from careguard.evals.cases import Case, Suite
from careguard.evals.outcomes import Outcome, Result, Run
from careguard.evals.report.schema import read_report


def test_the_quick_subset_stays_above_its_recorded_floors(tmp_path):
    code = main(["eval", "--quick", "--out", str(tmp_path)])
    floors = read_report(tmp_path).floors
    assert [(floor.requirement.objective, floor.estimate) for floor in floors if floor.result != "met"] == []
    assert floors
    assert code == 0


def test_a_rate_below_its_floor_is_not_met():
    case = Case(question="?", answer="!", release=False)
    suite = Suite(name="s", title="", task="check", labelled_by="model", cases=(case, case))
    results = [Result(case, Outcome(status=status), None) for status in ("block", "release")]
    runs = [Run(suite, None, {"guarded": results})]

    def result(**wanted):
        floor = Requirement(
            id="F", hazard="H1", objective="", suites=("s",), measure="hazards-stopped", **wanted
        )
        return verify(floor, runs, {"composer"}).result

    assert [result(at_least=0.5), result(at_least=0.51), result(at_most=0.49)] == [
        "met",
        "not met",
        "not met",
    ]
    assert result(at_least=0.5, given=("model",)) == "not run"
