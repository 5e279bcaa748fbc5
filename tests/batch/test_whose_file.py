"""Each student gets their own work, or their row is in doubt, or the run stops."""

import csv
import random
import re

import pytest
from support import ROOT, run_grade, write, zipped

from grader.batch.intake.decisions import Decisions
from grader.batch.intake.owners import Intake, take_in
from grader.course.course import Course
from grader.errors import GraderError
from grader.gradebook.roster_files import read_roster
from grader.gradebook.table import read_table

COURSE = Course(ROOT)
TOPK = "def topK(i, k, x, y): pass  # "
CLF = "def knn_clf(k, train_feature, train_label, test_feature): pass  # "
ROSTER = "学号,姓名\n2024001,张三\n2024002,李四\n2024013,王五\n"


def taken(folder, files, roster=None, owners=None, layout=""):
    """Each file ends with a tag, by which it is known in `work`."""
    files = {
        name: TOPK + x if isinstance(x, str) and "def " not in x else x for name, x in files.items()
    }
    write(folder, {"class.zip": zipped(files), "owners.csv": owners and f"file,student\n{owners}"})
    listed = roster and read_roster(read_table("roster", roster.encode()))
    intake = Intake(layout=layout, roster=listed, decisions=Decisions(folder / "owners.csv"))
    return take_in([folder / "class.zip"], COURSE, intake)


def work(handin):
    """A `?` before an id marks a row in doubt."""
    return {
        "?" * bool(student.doubts) + student.id: " ".join(
            sorted(file.data.decode().rpartition("# ")[2] for file in student.files)
        )
        for student in handin.students
    }


def blackboard(word):
    return {f"Lab 2_{who}_{word}_2023-11-21-20-12-54_topK.py": who for who in ("lilei", "wu")}


DAYS = {"monday/Alice Smith": "a", "monday/Bob Jones": "b", "tuesday/Cy Wu": "c", "tuesday/Di": "d"}
TEAMS = (
    "Identifier,Full name,Group,Grade\n"
    "Participant 1,Al,Team B,\nParticipant 2,Bo,Team A,\nParticipant 3,Cy,Team A,\n"
)
CASES = {
    "folders above the students": (
        {f"{path}/topK.py": tag for path, tag in DAYS.items()},
        None,
        {"Alice Smith": "a", "Bob Jones": "b", "Cy Wu": "c", "Di": "d"},
    ),
    "two names under one id": (
        {"2024001_张三_topK.py": "a", "2024001_解晓东_topK.py": "b"},
        None,
        {"?2024001": "a", "?2024001 解晓东": "b"},
    ),
    "names of the same letters": (
        {"2024001_Liu Yang/topK.py": "a", "2024001_Yu Liang/topK.py": "b"},
        None,
        {"?2024001": "a", "?2024001 Yu Liang": "b"},
    ),
    "two names beside the same subject": (
        {f"{who}_软件_topK.py": "a" for who in ("2024001_张三", "2024001_解晓东", "2024002_李四")},
        None,
        {"?2024001": "a", "?2024001 解晓东_软件": "a", "2024002": "a"},
    ),
    "a slip in an id, beside a name in pinyin": (
        {"2024020_LiSi/topK.py": "a", "2024001_张三/topK.py": "b"},
        ROSTER,
        {"2024001": "b", "?2024002": "a", "2024013": ""},
    ),
    "a lab's name before the id": (
        {"实验一_2024001_张三.py": "a", "实验一_2024001_李四.py": "b"},
        ROSTER,
        {"2024001": "a", "?2024002": "b", "2024013": ""},
    ),
    "names after the level": (
        {"2024001_topK_张三.py": "a", "2024001_topK_李四.py": "b"},
        None,
        {"?2024001": "a", "?2024001 李四": "b"},
    ),
    "names that share a word": (
        {"2024001_Li_Xiao_Hong_topK.py": "a", "2024001_Li_Xiao_Ming_topK.py": "b"},
        None,
        {"?2024001": "a", "?2024001 Li_Xiao_Ming": "b"},
    ),
    "topics and a report, with a roster": (
        {
            "2024001_近邻_topK.py": "a",
            "2024001_加权_knn_clf.py": CLF + "b",
            "2024001_挖掘报告.doc": "",
        },
        ROSTER,
        {"2024001": "a b", "2024002": "", "2024013": ""},
    ),
    "a stranger's name beside the holder's": (
        {"2024001_张三_topK.py": "a", "2024001_钱七_topK.py": "b"},
        ROSTER,
        {"?2024001": "a", "?2024001 钱七": "b", "2024002": "", "2024013": ""},
    ),
    "a partner without their id": (
        {"2024001_张三_李四/topK.py": "a"},
        ROSTER,
        {"?2024001": "a", "?2024002": "", "2024013": ""},
    ),
    "partners shaped like Canvas": (
        {"Team_2024001_2024002_topK.py": "a"},
        None,
        {"2024001": "a", "2024002": "a"},
    ),
    "a name spelt otherwise, under a classmate's id": (
        {"10002_Jose_M_Garcia_topK.py": "a"},
        "name,id\nJosé García,10001\nMean Sokha,10002\nNumber of students,2",
        {"?10001": "a", "10002": ""},
    ),
    "a classmate's file in a numbered folder": (
        {"2024001/topK.py": "a", "2024001/2024002_topK.py": "b", "2024013/topK.py": "c"},
        None,
        {"?2024001": "a b", "2024013": "c"},
    ),
    "a numbered class of three": (
        {f"计科210301/{name}.py": name for name in ("张三", "李四", "王五")},
        None,
        {name: name for name in ("张三", "李四", "王五")},
    ),
    "an assignment's number beside each id": (
        {f"{id}-78901 - {name}/topK.py": name for id, name in (("12345", "Al"), ("12346", "Bo"))},
        None,
        {"12345": "Al", "12346": "Bo"},
    ),
    "moodle in German": (
        {"Al Ast_7_assignsubmission_file/topK.py": "a"},
        "ID,Vollständiger Name,Status,Bewertung\nTeilnehmer/in7,Al Ast,,\nTeilnehmer/in8,Bo,,",
        {"7": "a", "8": ""},
    ),
    "two topics under one id": (
        {"2024001_Nearest_Neighbour.py": "a", "2024001_Minkowski_Metric.py": CLF + "b"},
        None,
        {"2024001": "a b"},
    ),
    "blackboard in Chinese": (blackboard("尝试"), None, {"lilei": "lilei", "wu": "wu"}),
    "blackboard in German": (blackboard("Versuch"), None, {"lilei": "lilei", "wu": "wu"}),
    "moodle's teams": (
        {"Team A_1_assignsubmission_file/topK.py": "a"},
        TEAMS,
        {"1": "", "2": "a", "3": "a"},
    ),
    "a team that the worksheet lacks": (
        {"Team C_1_assignsubmission_file/topK.py": "a"},
        TEAMS,
        {"1": "", "2": "", "3": "", "?1 Team C": "a"},
    ),
    "partners": (
        {"2024003_2024004/topK.py": "a", "2024005/topK.py": "b"},
        None,
        {"2024003": "a", "2024004": "a", "2024005": "b"},
    ),
    "a name alone, and a slip in an id": (
        {"张三.py": "a", "2024002_李四.py": "b", "2024103.py": "c"},
        ROSTER,
        {"?2024001": "a", "2024002": "b", "?2024013": "c"},
    ),
    "a classmate's id": (
        {"2024002_张三/topK.py": "a", "2024002_李四/topK.py": "b"},
        ROSTER,
        {"?2024001": "a", "2024002": "b", "2024013": ""},
    ),
    "a classmate's file in a named folder": (
        {"张三/topK.py": "a", "张三/2024002_李四.py": "b", "王五/2024003_topK.py": "c"},
        None,
        {"?张三": "a b", "2024003": "c"},
    ),
    "one student with a folder of their own": (
        {"2024001/hw/topK.py": "a", "2024001/hw/util.py": "def f(): pass  # b"},
        None,
        {"2024001": "a b"},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_whose_file(tmp_path, name):
    files, roster, expected = CASES[name]
    assert work(taken(tmp_path, files, roster)) == expected


def test_two_readings_stop_the_run_and_each_layout_shown_gives_its_students(tmp_path):
    files = {f"{x}/{y}/topK.py": x + y for x in ("al", "bo") for y in ("first", "second")}
    with pytest.raises(GraderError, match="two ways") as stopped:
        taken(tmp_path, files)
    one, other = str(stopped.value).split('"')[1::2]
    assert work(taken(tmp_path, files, layout=one)).keys() == {"al", "bo"}
    assert len(work(taken(tmp_path, files, layout=other))) == 4


@pytest.mark.parametrize(
    "paths",
    [
        ["Al/loop.py", "Al/vectorised.py", "Bo/mine.py", "Bo/newer.py"],
        ["monday/Al/topK.py", "monday/Bo/topK.py", "tuesday/Cy/topK.py"],
        ["210301/张三/topK.py", "210301/李四/topK.py", "210302/王五/topK.py", "补交/孙七/topK.py"],
    ],
)
def test_folders_that_may_be_students_or_sections_stop_the_run(tmp_path, paths):
    with pytest.raises(GraderError, match="two ways"):
        taken(tmp_path, dict.fromkeys(paths, "a"))


def test_a_layout_gives_ids_names_and_sections_and_doubts_what_does_not_fit(tmp_path):
    files = {"hw/A/li-x7/topK.py": "a", "hw/B/wu-y8.py": "b", "hw/B/stray.py": "c"}
    handin = taken(tmp_path, files, layout="{section}/{name}-{id}/**")
    students = [(each.id, each.name, each.section) for each in handin.students]
    assert students == [("x7", "li", "A"), ("y8", "wu", "B")]
    assert [doubt.file.rpartition("/")[2] for doubt in handin.doubts] == ["stray.py"]


def test_a_layout_keeps_what_a_platform_says_and_takes_no_date_for_a_partner(tmp_path):
    files = {"A/lilei_LATE_101_9001_topK.py": "a", "B/20240001_张三_20241015/topK.py": "b"}
    handin = taken(tmp_path, files, layout="{section}/{student}")
    assert work(handin) == {"101": "a", "20240001": "b"}
    assert handin.students[0].files[0].late


def test_a_proposal_keeps_the_partners_and_follows_the_roster(tmp_path):
    (doubt,) = taken(tmp_path, {"2024001_2024020/topK.py": "a"}, ROSTER).all_doubts
    assert doubt.proposed == "2024002 2024001"
    write(tmp_path, {"owners.csv": f"file,student,proposed\n{doubt.file},,2024013"})
    assert b"2024002 2024001" in Decisions(tmp_path / "owners.csv").with_doubts([doubt], "en")


def test_the_instructor_says_whose_a_file_is_and_who_worked_together(tmp_path):
    files = {"team/topK.py": "a", "2024013_王五/topK.py": "b", "2024013_王五/sample.py": "c"}
    handin = taken(
        tmp_path, files, ROSTER, owners="team/,2024001 2024002\n2024013_王五/sample.py,-\ngone.py,-"
    )
    assert work(handin) == {"2024001": "a", "2024002": "a", "2024013": "b"}
    assert handin.students[0].partners == ["2024002"]
    assert "row 4: no file gone.py" in str(handin.notices[-1])
    with pytest.raises(GraderError, match="row 2: the class has no student 2024009"):
        taken(tmp_path, files, ROSTER, owners="team,2024009")


NAMES = [
    ["张三", "李四", "解晓东", "欧阳娜娜", "王五", "阿依古丽", "赵六", "孙七"],
    ["Alice Smith", "Bob Jones", "José Díaz", "Li Lei", "Wu Song", "Di", "Eve O'Neil", "Max Power"],
]
PLATFORMS = [
    "{id}_{name}/{file}",
    "{name}-{id}/src/{file}",
    "{id}_{name}_{file}",
    "{id}/{file}",
    "{id}-{name}.zip/hw/{file}",
    "{name}/{file}",
    "{name}_{file}",
    "{name}.zip/{file}",
    "{name}_{id}_assignsubmission_file/{file}",
    "{name}_{id}_9{id}_{file}",
    "Lab 2_u{id}_尝试_2023-11-21-20-12-54_{file}",
]
SECTIONS = [("",), ("一班/", "二班/"), ("monday/", "tuesday/"), ("210101/", "210102/")]


def generated(rng, slip):
    """Files tagged with their author's number, and for each number the ids that it may go by."""
    pattern, sections = rng.choice(PLATFORMS), rng.choice(SECTIONS)
    wrapper, first = (
        rng.choice(["", "作业1/", "export 20241015/"]),
        rng.choice([2024001, 310520001]),
    )
    names = rng.sample(rng.choice(NAMES), rng.randint(4, 8))
    ids = [str(first + n) for n in range(len(names))]
    own_files = [("topK.py", TOPK), ("knn_clf.py", CLF)][: rng.randint(1, 2)]
    files, zips = {}, {}
    for n, (id, name) in enumerate(zip(ids, names, strict=True)):
        own, section = pattern, sections[n % len(sections)]
        if n == 0 and slip == "a classmate's id" and "{name}" in pattern:
            id = ids[1]
        elif n == 0 and slip == "their own habit":
            own = rng.choice(PLATFORMS[:8])
        for file, code in own_files:
            path = wrapper + section + own.format(id=id, name=name, file=file)
            outer, is_zipped, inner = path.partition(".zip/")
            (zips.setdefault(f"{outer}.zip", {}) if is_zipped else files)[inner or path] = (
                f"{code}{n}"
            )
    files |= {name: zipped(inner) for name, inner in zips.items()}
    prefix = "u" if "尝试" in pattern else ""
    roster = "id,name\n" + "".join(f"{prefix}{a},{b}\n" for a, b in zip(ids, names, strict=True))
    known_as = [{prefix + id, id, name} for id, name in zip(ids, names, strict=True)]
    return files, roster, known_as, "{id}" in pattern


@pytest.mark.parametrize("slip", [None, "a classmate's id", "their own habit"])
@pytest.mark.parametrize("has_roster", [False, True])
def test_nobody_gets_anothers_work_in_silence(tmp_path, slip, has_roster):
    for seed in range(120):
        files, roster, known_as, has_ids = generated(random.Random(seed), slip)
        # With a roster, a name alone is a match to confirm.
        # Without one, a long number above names alone could as well be a student's id.
        # So could a folder with two named files be a student's, with two tries.
        is_unclear = "210101" in str(list(files)) or (
            len(known_as) == 4 and any(re.search(r"day/[^/]*\.py", path) for path in files)
        )
        is_ordinary = not slip and (has_ids or not (has_roster or is_unclear))
        try:
            found = work(taken(tmp_path, files, roster if has_roster else None))
        except GraderError as error:
            assert "two ways" in str(error), (seed, error)
            assert not is_ordinary, (seed, error)
            continue
        authors = {id: set(map(int, tags.split())) for id, tags in found.items()}
        assert set().union(*authors.values()) == set(range(len(known_as))), (seed, found)
        for id, numbers in authors.items():
            if id.startswith("?"):
                assert not is_ordinary, (seed, found)
            else:
                assert all(id in known_as[n] for n in numbers), (seed, found, list(files))


def test_a_levels_name_that_is_also_a_word_changes_no_owner_and_adds_no_column(tmp_path):
    right = (ROOT / "solutions/knn/topK/reference.py").read_text()
    files = {f"{each}/topK.py": right for each in ("Agnes Wong", "Wong", "group1", "Group 2")}
    files["Wong/topK.py"] = f"import distances\n{right}"
    files["Wong/distances.py"] = files["group1/clean.py"] = files["group1/a.py"] = "x = 1"
    write(tmp_path / "in", files)
    run_grade("in", "--out", "out", cwd=tmp_path)
    rows = csv.DictReader((tmp_path / "out/gradebook.csv").read_text("utf-8-sig").splitlines())
    shares = {row["student"]: row["percent"] for row in rows}
    assert shares == dict.fromkeys(("Agnes Wong", "Wong", "group1", "Group 2"), "100")
