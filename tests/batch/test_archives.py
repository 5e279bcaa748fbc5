"""Archives as people make them, and those that must be refused."""

import io
import os
import stat
import weakref
import zipfile

import pytest
from support import ROOT, linux_only, write, zipped

from grader.batch.intake import collect, tree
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
