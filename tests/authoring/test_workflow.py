import subprocess

import pytest
import yaml
from support import linux_only, run_grade, write

from grader.authoring.workflow import write_workflow

WORKFLOW = ".github/workflows/verify.yml"


def steps(root):
    return yaml.safe_load((root / WORKFLOW).read_text())["jobs"]["verify"]["steps"]


@pytest.mark.parametrize("arguments", [["--copy"], ["demo/first"]])
def test_a_new_course_gets_the_workflow_and_an_old_one_does_not(tmp_path, arguments):
    run_grade("new", *arguments, "--course", tmp_path)
    assert steps(tmp_path)[-1]["run"].startswith("grade verify")
    (tmp_path / WORKFLOW).unlink()
    assert run_grade("new", "demo/second", "--course", tmp_path).returncode == 0
    assert not (tmp_path / WORKFLOW).exists()


def test_an_authors_own_workflow_stays(tmp_path):
    write_workflow(write(tmp_path, {WORKFLOW: "mine"}))
    assert (tmp_path / WORKFLOW).read_text() == "mine"


@linux_only
@pytest.mark.parametrize(
    ("files", "source", "status", "printed"),
    [
        ({".github/blockgrade-1.whl": ""}, "", 0, "pip install .github/blockgrade-1.whl"),
        ({}, "git+file:///ours", 0, "pip install git+file:///ours"),
        ({}, "", 1, "blockgrade is not on PyPI"),
    ],
)
def test_the_workflow_installs_only_what_it_is_given(tmp_path, files, source, status, printed):
    write_workflow(write(tmp_path, files))
    script = next(x["run"] for x in steps(tmp_path) if x.get("name") == "Install blockgrade")
    command = ["/bin/bash", "-ec", f'python() {{ echo "$@"; }}\n{script}']
    variables = {"BLOCKGRADE_SOURCE": source}
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert (done.returncode, printed in done.stdout) == (status, True)
