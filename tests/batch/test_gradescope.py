"""The exported autograder, in a simulated layout."""

import json
import os
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner
from support import HIDDEN, MANUAL, RIGHT, SPEC, answer, linux_only, make_course, run_grade, write

from grader.batch.gradescope.autograder import run_autograder
from grader.batch.gradescope.requirements import requirements
from grader.cli.export import export_command
from grader.errors import GraderError
from grader.sandbox.choose import jail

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


def export(room, *options):
    arguments = ["gradescope", "--course", room, "--out", room, "--lang", "en", *options]
    done = CliRunner().invoke(export_command, list(map(str, arguments)), catch_exceptions=False)
    with zipfile.ZipFile(room / "autograder.zip") as archive:
        archive.extractall(room / "source")
    return done.output


class Gradescope:
    """One student's submissions. `keeps_all` is whether the results of old ones are still given."""

    def __init__(self, root, *options, keeps_all=True):
        export(root, *options)
        (root / "results").mkdir()
        self.root, self.keeps_all, self.earlier = root, keeps_all, []

    def submit(self, text, day=None):
        now = f"2026-03-{day or len(self.earlier) + 1:02}T14:22:32.365935-07:00"
        for each in () if self.keeps_all else self.earlier[:-1]:
            each.pop("results", None)
        metadata = json.dumps({"created_at": now, "previous_submissions": self.earlier})
        write(self.root, {"submission/total.py": text, "submission_metadata.json": metadata})
        run_autograder(self.root)
        report = json.loads((self.root / "results/results.json").read_text())
        self.earlier += [{"submission_time": now, "score": str(report["score"]), "results": report}]
        return report

    def fail(self, **fields):
        now = f"2026-03-{len(self.earlier) + 1:02}T14:22:32-07:00"
        self.earlier.append({"submission_time": now, "score": 0.0, "results": None, **fields})


@pytest.mark.parametrize("keeps_all", [True, False])
def test_past_the_limit_the_last_attempt_stands(room, keeps_all):
    make_course(room, hidden=f"{HIDDEN}\n@case\ndef unscaled(rng):\n    return dict(x=[1.0])")
    site = Gradescope(room, "--attempts", "2", keeps_all=keeps_all)
    assert "used no attempt" in site.submit(answer("result = ("))["output"]
    site.fail(autograder_error=True)
    site.fail()
    assert site.submit(GOOD)["output"] == "Attempts used: 1 of 2."
    last = site.submit(answer("result = np.sum(x)"))
    assert 0 < last["score"] < 100
    for _ in range(2):
        refused = site.submit(GOOD)
        assert (refused["score"], refused["tests"]) == (last["score"], last["tests"])
        assert "no attempts left" in refused["output"]
    site.fail(autograder_error=True)
    assert site.submit(GOOD)["score"] == last["score"]
    # Grading the first attempt again, once the later ones exist.
    assert site.submit(GOOD, day=4)["score"] == 100


def test_a_limit_is_never_waived_for_lack_of_metadata(room):
    export(room, "--attempts", "1")
    with pytest.raises(GraderError, match="cannot be counted"):
        run_autograder(write(room, {"submission/total.py": GOOD}))


def test_held_results_stay_held_past_the_limit(room):
    site = Gradescope(room, "--attempts", "1", "--hold-results", keeps_all=False)
    reports = [site.submit(answer("result = (")), site.submit(GOOD), site.submit(GOOD)]
    site.fail()
    reports.append(site.submit(GOOD))
    assert [report["score"] for report in reports] == [0, 100, 100, 100]
    assert "No answer could be graded for: demo/total" in reports[0]["output"]
    for report in reports:
        assert [test["visibility"] for test in report["tests"]] == ["after_due_date"]
        assert "100" not in report["output"]


def test_the_zip_installs_what_its_levels_require(tmp_path):
    export(make_course(tmp_path, spec=f"{SPEC}requires: [PIL.Image, sklearn, json]"))
    lines = (tmp_path / "source/requirements.txt").read_text().splitlines()
    own = requirements([], {})
    assert [line.partition("==")[0] for line in lines if line not in own] == ["pillow"]
    assert any(line.startswith("scikit-learn") for line in lines)
    assert (tmp_path / "source/imports.txt").read_text() == "PIL.Image\njson\nsklearn\n"


def test_import_names_become_distributions_and_are_never_guessed(tmp_path, monkeypatch):
    for name, module in {"opencv_python": "cv2", "torch": "torch", "ours": "ours"}.items():
        about = f"Name: {name}\nVersion: 4.1+cpu\n"
        write(tmp_path / f"{name}-4.1.dist-info", {"METADATA": about, "top_level.txt": module})
    write(tmp_path, {"ours-4.1.dist-info/direct_url.json": '{"url": "file:///ours"}'})
    monkeypatch.setattr("sys.path", [str(tmp_path)])
    monkeypatch.setattr("importlib.metadata.requires", lambda _: [])
    assert requirements(["cv2", "torch.nn", "skimage", "ours"], {"ours": "our-tools>=2"}) == [
        "our-tools>=2",
        "opencv-python-headless==4.1",
        "torch==4.1",
        "scikit-image",
    ]
    for module in ("ours", "unheard_of"):
        with pytest.raises(GraderError, match=f"--install {module}="):
            requirements([module], {})


def test_a_level_marked_by_hand_is_left_out_and_named(room):
    write(room, {"exercises/demo/report/exercise.yaml": MANUAL})
    said = export(room)
    assert "marked by hand: demo/report" in said
    assert "worth 100 points" in said
    assert not (room / "source/course/exercises/demo/report").exists()
    with pytest.raises(GraderError, match="no level"):
        export(room, "report")


@pytest.mark.parametrize(("memory", "verdict"), [(768, "failed"), (1536, "passed")])
def test_a_case_gets_only_the_memory_that_the_container_can_spare(room, memory, verdict):
    report = Gradescope(room, "--memory", memory).submit(answer(f"np.empty(50 << 20)\n{RIGHT}"))
    assert report["tests"][0]["status"] == verdict


def test_an_idle_fork_server_makes_room_but_a_busy_one_stays(monkeypatch):
    monkeypatch.setenv("BLOCKGRADE_MAX_SERVERS", "1")
    with closing(jail()) as sandbox:
        first, second = sandbox.spawn(frozenset()), sandbox.spawn(frozenset({"pandas"}))
        assert first._server.alive()
        first.close()
        second.close()
        with closing(sandbox.spawn(frozenset({"scipy"}))):
            assert not first._server.alive()
            assert not second._server.alive()
