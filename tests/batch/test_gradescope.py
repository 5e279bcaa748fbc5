"""The exported autograder, in a simulated layout."""

import json
import os
import zipfile

import pytest
from support import RIGHT, answer, linux_only, make_course, run_grade, write

pytestmark = linux_only
GOOD = answer(RIGHT)


@pytest.fixture
def room(tmp_path):
    return make_course(tmp_path)


@pytest.mark.parametrize("landlock", ["99", "0"])
def test_the_gradescope_autograder_in_a_simulated_layout(room, installer, installed, landlock):
    if landlock == "0" and os.geteuid():
        pytest.skip("the uid jail needs root")
    assert run_grade("export", "gradescope", "total", cwd=room).returncode == 0
    root = installer.folder / f"autograder-{landlock}"
    with zipfile.ZipFile(room / "autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    (root / "source/run_autograder").rename(root / "run_autograder")
    env = installer.environment | {
        "BLOCKGRADE_HOME": str(installed.parents[1]),
        "BLOCKGRADE_LANDLOCK_ABI": landlock,
    }

    def submit(text):
        write(root, {"submission/homework.py": text})
        done = run_grade(root / "run_autograder", command=["bash"], env=env)
        results = root / "results/results.json"
        return json.loads(results.read_text()) if results.exists() else done

    report = submit(GOOD)
    assert (report["score"], report["output_format"]) == (100, "text")
    assert {
        "score": 100,
        "max_score": 100,
        "status": "passed",
        "visibility": "visible",
    }.items() <= report["tests"][0].items()
    thief = submit(
        answer(f"open('{root}/source/course/solutions/demo/total/reference.py')\n{RIGHT}")
    )
    assert thief["score"] == 0
    assert "PermissionError" in thief["tests"][0]["output"]
    write(root, {"source/course/exercises/demo/total/hidden.py": "oops"})
    assert submit(GOOD).returncode != 0  # and no results, so no zero
