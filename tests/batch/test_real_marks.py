"""What an instructor does after the first run: settling, late work, marking, and running again."""

import csv
import os
import zipfile
from pathlib import Path

import pytest
from support import (
    HIDDEN,
    MANUAL,
    RIGHT,
    SPEC,
    answer,
    linux_only,
    make_course,
    run_grade,
    write,
    zipped,
)

from grader.batch import class_run, outputs
from grader.course.course import Course
from grader.errors import GraderError

pytestmark = linux_only
GOOD, BAD = answer(RIGHT), answer("result = 3")
ROSTER = "学号,姓名,班级\n2024001,张三,一班\n2024002,李四,二班\n2024003,王五,二班\n"


@pytest.fixture
def room(tmp_path):
    make_course(tmp_path)
    files = {"2024001_张三.py": GOOD, "2024002_李四.py": BAD}
    return write(tmp_path, {"class.zip": zipped(files), "roster.csv": ROSTER})


def graded(room, *arguments):
    return run_grade(*arguments, "--out", "out", "--jobs", 1, cwd=room)


def book(room, *columns):
    rows = csv.DictReader((room / "out/gradebook.csv").read_text("utf-8-sig").splitlines())
    return {row["student"]: tuple(row[each] for each in columns) for row in rows}


def test_a_doubt_comes_first_holds_the_total_back_and_stays_settled(room):
    files = {"张三.py": GOOD, "2024002_李四.py": GOOD}
    write(room, {"class.zip": zipped(files), "sheet.csv": "学号,成绩\n2024001,\n2024002,\n"})
    arguments = ("class.zip", "--roster", "roster.csv", "--fill", "sheet.csv")
    done = graded(room, *arguments)
    assert done.returncode == 1
    assert "not settled: 2024001" in done.stderr
    assert book(room, "total", "remarks")["2024001"] == (
        "",
        "In doubt: It is under 张三, and may be 2024001 张三's.",
    )
    page = (room / "out/index.html").read_text()
    assert page.index("张三.py") < page.index("demo/total")
    assert (room / "out/filled-sheet.csv").read_text() == "学号,成绩\n2024001,\n2024002,100.00\n"

    owners = room / "out/owners.csv"
    owners.write_bytes(settled := owners.read_text("utf-8-sig").replace(",,", ",是,").encode("gbk"))
    for _ in range(2):
        graded(room, *arguments)
        assert book(room, "total", "remarks", "section", "maximum", "percent") == {
            "2024001": ("100", "", "一班", "100", "100"),
            "2024002": ("100", "", "二班", "100", "100"),
            "2024003": ("0", "Handed in nothing.", "二班", "100", "0"),
        }
    assert owners.read_bytes() == settled
    assert "The mean is 66.7" in (room / "out/index.html").read_text()
    report = (room / "out/reports/2024001.html").read_text()
    assert "100/100" in report
    assert "np.sum(x) * scale" in report


def test_late_work_takes_the_penalty_and_never_lowers_a_mark(room):
    late = {"2024001_张三.py": GOOD + "#", "2024002_李四.py": GOOD}
    canvas = {"wu_LATE_77_9001_total.py": GOOD, "li_78_9003_total.py": GOOD}
    canvas["li_78_9004_total_draft.py"] = BAD  # of the same upload
    write(room, {"late.zip": zipped(late), "canvas.zip": zipped(canvas)})
    graded(room, "class.zip", "canvas.zip", "--late", "late.zip", "--late-penalty", 20)
    replaced = "demo/total: late.zip/2024002_李四.py replaces class.zip/2024002_李四.py."
    assert book(room, "total", "late", "remarks") == {
        "2024001": ("100", "", ""),
        "2024002": ("80", "late", replaced),
        "77": ("80", "late", ""),
        "78": ("100", "", ""),
    }
    done = graded(room, "class.zip", "canvas.zip", "late.zip", "--late", "late.zip")
    assert "Totals that changed (2): 2024002 (80 → 100), 77 (80 → 100)" in done.stderr
    assert book(room, "late")["2024002"] == ("late",)


def test_a_manual_level_waits_for_its_mark(room):
    files = {"2024001/total.py": GOOD, "2024001/报告.pdf": b"%PDF one", "2024002/total.py": GOOD}
    write(room, {"exercises/demo/report/exercise.yaml": MANUAL, "class.zip": zipped(files)})
    graded(room, "class.zip")
    columns = ("demo/report", "total", "maximum", "remarks")
    waiting = ("", "", "120", "demo/report: no mark yet.")
    assert book(room, *columns) == {"2024001": waiting, "2024002": waiting}
    (copy,) = (room / "out/documents").rglob("*.pdf")
    assert copy.read_bytes() == b"%PDF one"
    page = (room / "out/index.html").read_text()
    assert 'href="documents/' in page
    assert "The figures have labels" in page

    write(room, {"out/overrides.csv": "student,level,score\n2024001,report,17"})
    graded(room, "class.zip")
    marked = ("17", "117", "120", "demo/report: set by hand.")
    assert book(room, *columns) == {"2024001": marked, "2024002": waiting}
    assert run_grade("verify", cwd=room).returncode == 0

    write(room, {"late/2024003/报告.pdf": b"%PDF two", "late/2024004/报告.pdf": b"%PDF three"})
    graded(room, "class.zip", "--late", "late")
    assert book(room, "late")["2024003"] == ("late",)
    assert "(2): 2024003, 2024004" in graded(room, "class.zip").stderr


def test_a_manual_level_in_a_workspace_takes_a_document(room):
    write(room, {"exercises/demo/report/exercise.yaml": MANUAL})
    assert "Left as they were: 0" in run_grade("start", "work", cwd=room).stdout
    work = write(room / "work", {"demo/report.pdf": b"%PDF"})
    assert "no code to submit" in run_grade("reset", "report", cwd=work).stderr
    run_grade("pack", "--student", "2024001", cwd=work)
    with zipfile.ZipFile(work / "2024001.zip") as archive:
        assert archive.namelist() == ["demo/report.pdf"]


def test_a_run_that_would_drop_students_changes_nothing(room):
    graded(room, "class.zip")
    before = {path: path.read_bytes() for path in (room / "out").rglob("[!.]*.*")}
    write(room, {"late.zip": zipped({"2024003_王五.py": GOOD})})
    done = graded(room, "late.zip")
    assert done.returncode == 2
    assert "2024001, 2024002" in done.stderr
    assert "--replace" in done.stderr
    assert {path: path.read_bytes() for path in (room / "out").rglob("[!.]*.*")} == before


def test_a_filled_sheet_does_not_outlive_its_marks(room):
    write(room, {"sheet.csv": "id,grade\n2024002,\n"})
    graded(room, "class.zip", "--fill", "sheet.csv")
    graded(room, "class.zip")
    assert (room / "out/filled-sheet.csv").exists()
    write(room, {"out/overrides.csv": "student,level,score\n2024002,total,50"})
    assert "is now outdated-filled-sheet.csv" in graded(room, "class.zip").stderr
    assert not (room / "out/filled-sheet.csv").exists()


def test_an_edit_in_a_levels_subfolder_regrades(room):
    reads = "from pathlib import Path\n" + HIDDEN.replace(
        "scale=2", 'scale=int((Path(__file__).parent / "data/scale.txt").read_text())'
    )
    level = room / "exercises/demo/total"
    write(level, {"hidden.py": reads})
    write(room, {"class.zip": zipped({"2024001.py": answer("result = x.sum()")})})
    for scale, total in (("1", "100"), ("2", "0")):
        write(level, {"data/scale.txt": scale})
        graded(room, "class.zip")
        assert book(room, "total") == {"2024001": (total,)}


def test_installing_a_library_regrades(room):
    write(room, {"class.zip": zipped({"2024001.py": answer(f"import extra\n{RIGHT} * extra.ONE")})})
    (libraries := room.parent / f"{room.name}-python/site-packages").mkdir(parents=True)
    for total in ("0", "100"):
        run_grade("class.zip", "--out", "out", cwd=room, env={"PYTHONPATH": str(libraries)})
        assert book(room, "total") == {"2024001": (total,)}
        write(libraries, {"extra.py": "ONE = 1"})


def test_an_edit_during_a_run_stores_nothing_under_the_new_version(room):
    def edit(done, total):
        write(room, {"exercises/demo/total/exercise.yaml": SPEC + "points: 10\n"})

    plan = class_run.Plan([room / "class.zip"], room, out=room / "out")
    with pytest.raises(GraderError, match="edited during the run"):
        class_run.run_class(plan, Course(room), progress=edit)
    graded(room, "class.zip")
    assert book(room, "total")["2024001"] == ("10",)


def test_a_full_disk_gets_a_plain_message(tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError(28, os.strerror(28))

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(GraderError, match="No space left"):
        outputs.write(tmp_path / "index.html", b"page")


def test_results_from_the_first_release_open_with_their_overrides(tmp_path):
    """The file stays as it is for good: later releases must open it."""
    with zipfile.ZipFile(Path(__file__).with_name("results-0.1.0.zip")) as archive:
        archive.extractall(tmp_path)
    overrides = (tmp_path / "out/overrides.csv").read_bytes()
    before = book(tmp_path, "name", "demo/total")
    assert graded(tmp_path, "class.zip").returncode == 1
    assert book(tmp_path, "name", "demo/total") == before
    assert book(tmp_path, "total", "remarks")["2024002"] == ("55", "demo/total: set by hand.")
    assert (tmp_path / "out/overrides.csv").read_bytes() == overrides
