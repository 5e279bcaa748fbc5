"""Every layout that platforms export, and archives that must be refused."""

import io
import os
import stat
import weakref
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, linux_only, write, zipped

from grader.batch.intake import collect, tree
from grader.batch.intake.naming import Names
from grader.batch.intake.owners import take_in
from grader.course.course import Course
from grader.errors import GraderError

COURSE = Course(ROOT)
CODE = "def topK(i, k, x, y): pass"


def of(*names):
    return dict.fromkeys(names, CODE)


def taken(tmp_path, files, as_zip=True):
    path = tmp_path / ("class.zip" if as_zip else "class")
    path.write_bytes(files if isinstance(files, bytes) else zipped(files)) if as_zip else write(
        path, files
    )
    return take_in([path], COURSE)


def who(handin):
    return {student.id: (student.name, len(student.files)) for student in handin.students}


TWO = {"2024001": ("张三", 1), "2024002": ("张三", 1)}
LAYOUTS = {
    "folders": (of("2024001_张三/topK.py", "2024002 张三/src/step1.py"), TWO),
    "flat": (of("2024001_张三_topK.py", "2024002-张三-topK.py"), TWO),
    "name first": (of("张三 2024001 topK.py", "张三2024002.py"), TWO),
    "wrapped twice": (
        of("20241231_导出/作业/2024001_张三.py", "20241231_导出/作业/2024002_张三.py"),
        TWO,
    ),
    "shared date": (of("20241231_2024001_张三.py", "20241231_2024002_张三.py"), TWO),
    "sections": (of("一班/2024001_张三.py", "二班/2024002_张三/topK.py"), TWO),
    "numbered sections": (of("1班/2024001_张三/topK.py", "计科2101/2024002_张三/topK.py"), TWO),
    "sections with long numbers": (
        of(*(f"21010{n}/20240{n}{m}.py" for n in "12" for m in "12")),
        {f"20240{n}{m}": ("", 1) for n in "12" for m in "12"},
    ),
    "one name without an id": (
        of("A班/2024001_张三.py", "B班/2024002_张三.py", "B班/赵六_topK.py"),
        TWO | {"赵六": ("", 1)},
    ),
    "strays beside a wrapper": (
        of("hw/2024001_张三/topK.py", "hw/2024002_张三/topK.py", "说明.txt", "2024003.py"),
        TWO | {"2024003": ("", 1)},
    ),
    "other numbers": (
        of("20241015_2024001_张三.py", "20241016_2024002_张三.py", "210101班_2024003_王五.py"),
        TWO | {"2024003": ("王五", 1)},
    ),
    "shaped like canvas": (
        of("李四_2024_2024002_topK.py", "王五_2024_2024003_topK.py"),
        {"2024002": ("李四", 1), "2024003": ("王五", 1)},
    ),
    "canvas, with numbers in names": (
        of("2024007李四_LATE_107_9008_topK.py", "user20240001_103_9003_topK.py"),
        {"107": ("2024007李四", 1), "103": ("user20240001", 1)},
    ),
    "numbered files": (
        of("张三/1.py", "李四/1.py", "李四/hw_2024.py"),
        {"张三": ("", 1), "李四": ("", 2)},
    ),
    "a stub left beside the folders": (
        of("20241015/张三/topK.py", "20241015/李四/topK.py", "20241015/topK.py"),
        {"张三": ("", 1), "李四": ("", 1), "topK": ("", 1)},
    ),
    "a mistyped id": (
        of("2024001_张三/topK.py", "2024001_李四/topK.py"),
        {"2024001": ("张三", 1), "2024001 李四": ("李四", 1)},
    ),
    "dropped zeros and joined names": (
        of("0012345_张三_topK.py", "12345_张三_distance.py", "li2024002_topK.py", "B2024003wu.py"),
        {"0012345": ("张三", 2), "2024002": ("li", 1), "B2024003": ("wu", 1)},
    ),
    "two files in others' names": (
        of("2024001_张三/2024002_a.py", "2024001_张三/2024003_b.py", "2024002_张三/topK.py"),
        {"2024001": ("张三", 2), "2024002": ("张三", 1)},
    ),
    "sections in zips of their own": (
        {
            "1班.zip": zipped(of("1班/2024001_张三/topK.py")),
            "二班.zip": zipped(of("二班/2024002_张三/topK.py")),
        },
        TWO,
    ),
    "wrapped inside sections": (
        of("A/hw/lilei_101_9001_topK.py", "B/hw/wu_102_9002_topK.py"),
        {"101": ("lilei", 1), "102": ("wu", 1)},
    ),
    "names only, in sections": (
        of("一班/张三/topK.py", "一班/李四/topK.py", "2班/王五_topK.py", "2班/赵六_topK.py"),
        dict.fromkeys(["张三", "李四", "王五", "赵六"], ("", 1)),
    ),
    "short ids in sections": (
        of("1班/001_张三_topK.py", "2班/002_Li_topK.py"),
        {"001": ("张三", 1), "002": ("Li", 1)},
    ),
    "groups with long numbers beside a student": (
        of("补交20240920/2024001_张三.py", "软件210301班/2024002_张三.py", "2024003_王五/topK.py"),
        TWO | {"2024003": ("王五", 1)},
    ),
    "ids like dates, in sections": (
        of("A/20240101.py", "A/20240102.py", "二班/20240201.py"),
        dict.fromkeys(["20240101", "20240102", "20240201"], ("", 1)),
    ),
    "dates, steps and screenshots in named folders": (
        of("张三/topK_20240915.py", "bob/topK_20240915.py", "al/1_near.py", "al/2_vote.py")
        | of("李四/1_近邻.py", "李四/2_分类.py", "cy/topK.py", "cy/shot 1726380000.png"),
        {"张三": ("", 1), "bob": ("", 1), "al": ("", 2), "李四": ("", 2), "cy": ("", 1)},
    ),
    "a classmate's file in a named folder": (
        of("张三/topK.py", "张三/2024002_李四.py", "王五/2024003_topK.py"),
        {"张三": ("", 2), "2024003": ("", 1)},
    ),
    "topics are not people": (
        of("2024001_张三.py", "2024001_张三改.py", "2024001_计科_张三.py", "2024001_高斯.py")
        | of("2024002_分类.py", "2024002_近邻.py", "成绩统计2024.xlsx"),
        {"2024001": ("张三", 4), "2024002": ("分类", 2)},
    ),
    "other names under one id": (
        of("2024001_张三.py", "2024001_欧阳娜娜.py", "2024002_Li Lei.py", "2024002_Li Ming.py"),
        {"2024001": ("张三", 1), "2024001 欧阳娜娜": ("欧阳娜娜", 1)}
        | {"2024002": ("Li Lei", 1), "2024002 Li Ming": ("Li Ming", 1)},
    ),
    "blackboard, two assignments": (
        of(
            *(
                f"{who}_attempt_2024-09-01-10-00-00_topK.py"
                for who in ("HW1_li_ming", "HW1_wu_ming", "HW2_zhao")
            )
        ),
        {"li_ming": ("", 1), "wu_ming": ("", 1), "zhao": ("", 1)},
    ),
    "by level": (
        of("topK/001_Li.py", "knn_clf/001_Li.py", "topK/002_Wu.py"),
        {"001": ("Li", 2), "002": ("Wu", 1)},
    ),
    "names only": (
        of("alice/topK.py", "alice/knn_clf.py", "bob/topK.py"),
        {"alice": ("", 2), "bob": ("", 1)},
    ),
    "flat names": (
        of("alice_topK.py", "alice_knn_clf.py", "s01.py"),
        {"alice": ("", 2), "s01": ("", 1)},
    ),
    "one workspace": (
        of("knn/topK.py", "knn/knn_clf.py", "kmeans/randCent.py"),
        {"class": ("", 3)},
    ),
    "one student": (of("2024001_张三/topK.py", "2024001_张三/notes.py"), {"2024001": ("张三", 2)}),
    "canvas": (
        of("lilei_LATE_101_9001_topK.py", "lilei_102_9002_topK.py", "lilei_102_9003_topK-1.py"),
        {"101": ("lilei", 1), "102": ("lilei", 2)},
    ),
    "canvas, anonymous": (
        of("anon_aB3x9_11_topK.py", "LATE_anon_77_12_topK.py"),
        {"aB3x9": ("", 1), "77": ("", 1)},
    ),
    "moodle": (
        of(
            "Li Lei_11_assignsubmission_file/2024001.py",
            "Li Lei_12_assignsubmission_file_/a/topK.py",
            "韩 梅_13_assignsubmission_file_topK.py",
        ),
        {"11": ("Li Lei", 1), "12": ("Li Lei", 1), "13": ("韩 梅", 1)},
    ),
    "blackboard": (
        of(
            "HW_1_li_lei_attempt_2024-09-01-10-00-00_topK.py",
            "HW_1_wu_attempt_2024-09-01-10-00-00_a_b.py",
        )
        | {"HW_1_wu_attempt_2024-09-01-10-00-00.txt": "Name: Wu Song (wu)\nAssignment: HW_1"},
        {"li_lei": ("", 1), "wu": ("Wu Song", 1)},
    ),
    "chaoxing": (
        {
            "2024001-张三.zip": zipped(of("topK.py")),
            "2024002-张三.zip": zipped({"a.zip": zipped(of("b/topK.py"))}),
        },
        TWO,
    ),
    "clutter": (
        of(
            "c/2024001_张三/topK.py",
            "c/2024001_张三/.ipynb_checkpoints/topK-checkpoint.py",
            "c/2024001_张三/env/pyvenv.cfg",
            "c/2024001_张三/env/bin/activate_this.py",
            "c/2024002_张三/topK.py",
            "__MACOSX/c/._x.py",
            "c/readme.docx",
        ),
        TWO,
    ),
    "a file in another's name": (
        of("2024001_张三/2024002_张三_topK.py", "2024002_张三/topK.py"),
        TWO,
    ),
}


@pytest.mark.parametrize("as_zip", [True, False])
@pytest.mark.parametrize("name", LAYOUTS)
def test_layouts(tmp_path, name, as_zip):
    files, expected = LAYOUTS[name]
    handin = taken(tmp_path, files, as_zip)
    assert who(handin) == expected
    paths = [x.path for s in handin.students for x in (*s.files, *s.statuses)] + [
        x.path for x in handin.unowned
    ]
    root = tmp_path / ("class.zip" if as_zip else "class")
    for file in files:  # each is accounted for, itself or with its folder
        assert any(f"{root}/{file}".startswith(x) or x.startswith(f"{root}/{file}") for x in paths)


@given(
    wrapper=st.sampled_from(["", "hw/", "作业1/", "数据挖掘20241015/", "金融2101/"]),
    section=st.sampled_from(
        ["", "{}班/", "计科210{}/", "软件21030{}班/", "Section {}/hw/", "金融210{}/", "2101{}01/"]
    ),
    id=st.sampled_from(["2024{}0{}", "20240{}0{}", "B2024{}0{}", "20243101{}00{}"]),
    names=st.sampled_from([("张三", "李四"), ("Li Lei", "Wu Song"), ("", "")]),
    part=st.sampled_from(["{}_{}_", "{}-{}/", "{1} {0}/src/", "{0} {1}/{0}_"]),
    files=st.sampled_from(
        [("topK.py",), ("step1.py", "step2.py"), ("近邻.py", "分类.py"), ("1.py", "2_vote.py")]
    ),
)
@settings(max_examples=400)
def test_any_mix_of_usual_habits_gives_the_same_students(
    tmp_path_factory, wrapper, section, id, names, part, files
):
    seats = [(group, seat, name) for group in "12" for seat, name in zip("12", names, strict=True)]
    paths = [
        wrapper + section.format(group) + part.format(id.format(group, seat), name) + file
        for group, seat, name in seats
        for file in files
    ]
    found = who(taken(tmp_path_factory.mktemp("mix"), of(*paths)))
    assert {id: count for id, (_, count) in found.items()} == {
        id.format(group, seat): len(files) for group, seat, _ in seats
    }


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_without_the_utf8_flag(tmp_path, encoding):
    data = zipped(of("2024001_@@@@@@/topK.py", "2024002_######/topK.py"))
    for mark, name in ((b"@" * 6, "郑伟"), (b"#" * 6, "张三")):  # 郑伟 in GBK is valid UTF-8 too
        data = data.replace(mark, name.encode(encoding).ljust(6, b"_"))
    assert who(taken(tmp_path, data)) == {"2024001": ("郑伟", 1), "2024002": ("张三", 1)}


def encrypted(files):
    data = bytearray(zipped(files))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def with_member(info, data):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(info, data)
    return out.getvalue()


def member(name, **attributes):
    info = zipfile.ZipInfo(name)
    for key, value in attributes.items():
        setattr(info, key, value)
    return info


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else of("topK.py"))


BAD_PARTS = {
    "corrupt": lambda: zipped(of("topK.py"))[:-30],
    "corrupt or cannot": lambda: with_member("topK.py", CODE).replace(b"pass", b"fail"),
    "encrypted": lambda: encrypted(of("topK.py")),
    "too large": lambda: zipped({"topK.py": b" " * (50 << 20)}),
    "too large: over 8 MB": lambda: zipped({f"{n}.py": b" " * 700_000 for n in range(20)}),
    "leads out": lambda: zipped(of("../2024001/topK.py")),
    "absolute path": lambda: with_member(member("x", filename="/tmp/topK.py"), CODE),
    "symbolic link": lambda: with_member(
        member("topK.py", external_attr=stat.S_IFLNK << 16), "/etc"
    ),
    "Deflate": lambda: with_member(member("topK.py", compress_type=zipfile.ZIP_BZIP2), CODE),
    "Zips are nested": lambda: nested(tree.MAX_ZIP_NESTING),
    "Folders are nested": lambda: zipped(of("a/" * 1000 + "topK.py")),
    "too many files": lambda: zipped(of(*(f"{n}.py" for n in range(collect.MAX_CODE_FILES + 1)))),
    "Only .py": lambda: zipped(of("topK.rar")),
}


@pytest.mark.parametrize("cause", BAD_PARTS)
def test_one_students_bad_part_is_named_and_the_others_are_taken(tmp_path, cause):
    handin = taken(
        tmp_path, {"2024001.zip": zipped(of("topK.py")), "2024002.zip": BAD_PARTS[cause]()}
    )
    good, bad = handin.students
    assert (len(good.files), len(bad.files)) == (1, 0)
    assert cause in bad.statuses[0].reason.en
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]


@pytest.mark.parametrize("cause", ["corrupt", "encrypted"])
def test_a_bad_class_zip_is_refused(tmp_path, cause):
    with pytest.raises(GraderError, match=cause):
        taken(tmp_path, BAD_PARTS[cause]())


def test_a_class_in_another_kind_of_archive_is_refused(tmp_path):
    with pytest.raises(GraderError, match="Unpack it"):
        take_in([write(tmp_path, {"class.rar": "Rar!"}) / "class.rar"], COURSE)


@pytest.mark.parametrize("name", ["202400{}.zip", "202400{}/a.zip", "s{}x.zip"])
def test_students_zips_are_not_held_open_together(tmp_path, monkeypatch, name):
    still_open, counts, inner_zip = weakref.WeakSet(), [], tree._inner_zip

    def watched(node):
        members = inner_zip(node)
        still_open.update(members)
        counts.append(len(still_open))
        return members

    monkeypatch.setattr(tree, "_inner_zip", watched)
    handin = taken(tmp_path, {name.format(n): zipped(of("topK.py")) for n in range(9)})
    assert [len(student.files) for student in handin.students] == [1] * 9
    assert max(counts) == 1


def test_too_many_entries_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "MAX_ZIP_ENTRIES", 2)
    with pytest.raises(GraderError, match="too many files"):
        taken(tmp_path, of("1.py", "2.py", "3.py"))


@linux_only
def test_links_and_pipes_in_a_folder_are_not_opened(tmp_path):
    write(tmp_path, of("2024001/topK.py", "2024002/.keep"))
    (tmp_path / "2024002/topK.py").symlink_to(ROOT / "solutions/knn/topK/reference.py")
    (tmp_path / "2024003").symlink_to(ROOT / "solutions/knn/topK")
    os.mkfifo(tmp_path / "2024004_topK.py")
    for paths in ([tmp_path], sorted(tmp_path.iterdir())):
        assert [len(student.files) for student in take_in(paths, COURSE).students] == [1, 0, 0, 0]


@given(
    st.lists(
        st.text("_-. ()a1张", max_size=12) | st.sampled_from([*LAYOUTS["canvas"][0]]) | st.text()
    )
)
def test_any_names_give_an_identity_or_none(names):
    found = Names(["topK"]).identities(names)
    assert len(found) == len(names)
    assert all(identity.id for identity in found if identity)
