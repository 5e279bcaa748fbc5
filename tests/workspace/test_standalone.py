"""A workspace runs with Python alone, and holds no answers."""

import json
import shutil
import sys

import pytest
from student_computer import StudentComputer
from support import RIGHT, SPEC, STUB, answer, linux_only, make_course, results_of, run_grade, write

from grader.course.course import Course
from grader.resources import BUNDLED
from grader.workspace import environment
from grader.workspace.requirements import requirements


@pytest.fixture
def work(tmp_path):
    make_course(tmp_path / "course")
    run_grade("start", "work", "--course", "course", "--lang", "zh", cwd=tmp_path)
    return tmp_path / "work"


@linux_only
def test_it_sets_itself_up_once_and_survives_being_zipped_and_moved(work, tmp_path):
    computer = StudentComputer(tmp_path / "computer")
    write(work, {"demo/total.py": answer(RIGHT), "random.py": "1 / 0", "json.py": "1 / 0"})
    offline = computer.run(work, "check")
    assert (offline.returncode, offline.stdout) == (2, "")
    assert computer.mirror.as_uri() in offline.stderr
    assert "请检查网络" in offline.stderr

    computer.supply_libraries(work)
    done = computer.run(work, "check", "--format", "json")
    assert [x["verdict"] for x in results_of(done)] == ["passed"]

    moved = tmp_path / "张三 的 作业"
    shutil.unpack_archive(shutil.make_archive(tmp_path / "work", "zip", work), moved)
    shutil.rmtree(work)
    write(moved, {"demo/total.py": "import pandas\n" + answer("result = 4"), "queue.py": "1 / 0"})
    watched = computer.run(moved, cwd=tmp_path, typed="t\nq\n")
    assert (watched.returncode, "正在把" in watched.stderr) == (0, False)
    assert "total.py" in watched.stdout
    assert "python grade.py install pandas" in watched.stderr
    page = computer.run(moved, "check", "--format", "html", cwd=computer.mirror)
    assert (page.returncode, "</html>" in page.stdout) == (1, True)

    assert "用样例检查你的代码" in computer.run(moved, "--help").stdout
    for call in (["run", "demo/total.py", "--reveal"], ["check", "--reveal"], ["verify"]):
        refused = computer.run(moved, *call)
        assert (refused.returncode, "No such" in refused.stderr) == (2, True)


@linux_only
def test_an_installed_grader_passes_on_none_of_its_bundled_course(installed, tmp_path):
    run_grade(
        "start", "work", "knn/topK", command=[installed], cwd=tmp_path, env={"PYTHONPATH": ""}
    )
    files = [path for path in (tmp_path / "work").rglob("*") if path.is_file()]
    assert tmp_path / "work/.blockgrade/lib/templates/report.html" in files
    secrets = [*BUNDLED.glob("solutions/**/*.py"), *BUNDLED.glob("exercises/**/hidden.py")]
    assert len(secrets) > 400
    assert {x.read_bytes() for x in secrets}.isdisjoint(x.read_bytes() for x in files)
    assert not any(b'"--reveal"' in path.read_bytes() for path in files)


def test_an_old_python_and_a_lone_launcher_are_explained(work):
    old = "import runpy, sys; sys.version_info = (3, 8); runpy.run_path('grade.py', {}, '__main__')"
    done = run_grade(command=[sys.executable, "-Xutf8", "-c", old], cwd=work)
    assert (done.returncode, "需要 Python 3.11 或更高版本" in done.stderr) == (2, True)
    shutil.rmtree(work / ".blockgrade")
    done = run_grade(command=[sys.executable, "-Xutf8", "grade.py"], cwd=work)
    assert (done.returncode, "完整解压" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("cache", "advice"), [("cache", "sudo apt install"), ("a file/cache", "BLOCKGRADE_CACHE")]
)
def test_an_environment_that_cannot_be_made_is_explained(tmp_path, monkeypatch, cache, advice):
    write(tmp_path, {"a file": ""})
    monkeypatch.setenv("BLOCKGRADE_CACHE", str(tmp_path / cache))
    monkeypatch.setattr(environment, "REQUIREMENTS", tmp_path / "a file")
    monkeypatch.setattr(environment, "_run_module", lambda *_: 1)
    with pytest.raises(environment.SetUpFailed, match=advice):
        environment.Environment().set_up()


def test_starting_again_updates_the_grader_and_upgrades_a_workspace_of_the_first_release(work):
    write(work, {"demo/total.py": answer(RIGHT), ".blockgrade/lib/grader/stale.py": ""})
    write(work, {"README.md": "My notes"})
    run_grade("start", work, "--course", work.parent / "course")
    assert not (work / ".blockgrade/lib/grader/stale.py").exists()
    assert (work / "README.md").read_text() == "My notes"

    shutil.rmtree(work / ".blockgrade/lib")  # Version 0.1.0 wrote everything but these.
    for name in ("grade.py", "README.md"):
        (work / name).unlink()
    assert run_grade("check", cwd=work).returncode == 0
    run_grade("start", work, "--course", work.parent / "course")
    assert "python grade.py watch" in (work / "README.md").read_text()
    assert (work / "demo/total.py").read_text() == answer(RIGHT)


@pytest.mark.parametrize(("id", "files"), [("demo/total", {"grade.py": RIGHT}), ("grade", {})])
def test_the_launcher_never_takes_the_place_of_work(tmp_path, id, files):
    make_course(tmp_path / "course", id)
    write(tmp_path / "work", files)
    done = run_grade("start", "work", "--course", "course", cwd=tmp_path)
    assert (done.returncode, "needs the name grade.py" in done.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.glob("work/*")} == files


@linux_only
def test_a_whole_workspace_can_be_handed_in(work, tmp_path):
    write(work, {"demo/total.py": answer(RIGHT)})
    shutil.make_archive(tmp_path / "class/2024001_张三", "zip", work)
    shutil.copytree(work, tmp_path / "class/2024002_李四", ignore=lambda *_: [".blockgrade"])
    write(tmp_path, {"class/2024003_王五/grade.py": answer(RIGHT)})
    done = run_grade("class", "--course", "course", "--format", "json", cwd=tmp_path)
    assert [x["score"] for x in results_of(done)] == [100, 100, 100]
    files = json.loads(done.stdout)["files"]
    statuses = [x["status"] for x in files if x["file"].endswith(("grade.py", "README.md"))]
    assert sorted(statuses) == ["graded", *["ignored"] * 4]


@pytest.mark.parametrize(
    ("level", "added"),
    [
        ({}, []),
        ({"spec": f"{SPEC}requires: [sklearn.tree, PIL, json]"}, ["pillow", "scikit-learn"]),
        ({"stub": f"from scipy import stats\nimport grader, total\n{STUB}"}, ["scipy"]),
        ({"reference": f"import matplotlib.pyplot, unheard_of\n{STUB}"}, ["matplotlib"]),
        ({"spec": SPEC.replace("!array", "!series")}, ["pandas"]),
        ({"hidden": "import sklearn"}, []),
    ],
)
def test_only_the_libraries_of_its_levels_are_added(tmp_path, level, added):
    whole = Course(make_course(tmp_path / "whole", **level))
    public = Course(make_course(tmp_path / "public", **level | {"hidden": None}))
    plain = Course(make_course(tmp_path / "plain"))
    lines = set(requirements(public, whole).lines) - set(requirements(plain, plain).lines)
    assert sorted(line.partition("<")[0] for line in lines) == added


def test_a_level_of_ordinary_tests_brings_pytest(tmp_path):
    course = Course(make_course(tmp_path))
    assert not any("pytest" in line for line in requirements(course, course).lines)
    course.one("total").spec.kind = "pytest"
    assert any(line.startswith("pytest") for line in requirements(course, course).lines)
