import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.needs import ROOT

pytestmark = pytest.mark.skipif(not (shutil.which("uv") and shutil.which("git")), reason="needs uv and git")


def run(*command, cwd=None):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed in a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", "-A", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Copy", cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_answers_beside_the_users_own_modules(repository, tmp_path, source):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        run("uv", "build", "--wheel", "--out-dir", tmp_path / "dist", repository)
        [requirement] = (tmp_path / "dist").glob("*.whl")
        with zipfile.ZipFile(requirement) as wheel:
            assert {name.split("/")[0] for name in wheel.namelist() if ".dist-info" not in name} == {
                "careguard"
            }
            assert sum(entry.file_size for entry in wheel.filelist if "/weights/" in entry.filename) <= 50e6

    environment, project = tmp_path / "venv", tmp_path / "project"
    run("uv", "venv", "--python", sys.executable, environment)
    run("uv", "pip", "install", "--no-config", "-p", environment, "-c", ROOT / "constraints.txt", requirement)
    assert not list(environment.rglob("torch-*.dist-info"))
    assert sum(path.lstat().st_size for path in environment.rglob("*")) < 600e6

    project.mkdir()
    for name in ("graph", "prompts", "nodes", "evals"):
        (project / f"{name}.py").write_text("raise RuntimeError('the user\\'s own module was imported')\n")
    python = environment / ("Scripts" if os.name == "nt" else "bin") / "python"
    reply = json.loads(run(python, "-m", "careguard", "ask", "What is diabetes?", "--json", cwd=project))
    assert reply["status"] == "answered"
    assert reply["citations"]


def test_the_readmes_python_runs():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert examples
    assert "refine" in run(sys.executable, "-c", "\n".join(examples))
