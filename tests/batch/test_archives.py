"""Archives as people make them, and those that must be refused."""

import io
import os
import random
import stat
import struct
import subprocess
import sys
import tarfile
import weakref
import zipfile
import zlib

import py7zr
import pytest
import rars
from class_files import CODE, COURSE, of, taken, who
from support import ROOT, linux_only, write, zipped

from grader.batch.intake import collect, tree, unpacking
from grader.batch.intake.owners import take_in
from grader.errors import GraderError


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
    "Only .py": lambda: zipped(of("topK.docx")),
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


@pytest.mark.parametrize("name", ["202400{}.zip", "202400{}/a.zip", "s{}x.zip"])
def test_students_zips_are_not_held_open_together(tmp_path, monkeypatch, name):
    still_open, counts, inner_zip = weakref.WeakSet(), [], tree._inner_archive

    def watched(node):
        members = inner_zip(node)
        still_open.update(members)
        counts.append(len(still_open))
        return members

    monkeypatch.setattr(tree, "_inner_archive", watched)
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


def listing(node):
    """Each file's bytes, or the reason that it was refused, by its path inside the archive."""
    found = {}
    for child in node.children:
        if child.is_container:
            found |= {f"{child.name}/{k}".rstrip("/"): v for k, v in listing(child).items()}
        else:
            found[child.name] = child.refusal.en if child.refusal else child.read()
    return {"": node.refusal.en} if node.refusal else found


def opened(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    return listing(tree.from_path(tmp_path / name, [], True))


def with_raw_names(names, extra=b""):
    marks = [chr(ord("A") + n).encode().ljust(len(name), b"@") for n, name in enumerate(names)]
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for mark in marks:
            archive.writestr(member(mark.decode(), extra=extra), CODE)
    data = out.getvalue()
    for mark, name in zip(marks, names, strict=True):
        data = data.replace(mark, name)
    return data


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp850", ["topK José.py"]),
        ("cp850", ["José_2024001/topK.py", "Renée Müller/topK.py"]),
        ("cp950", ["2024001_許功蓋/topK.py"]),  # each of the three ends in a backslash's byte
        ("cp950", ["2024001_陳大文/topK.py", "2024002_林志玲/作業一.py"]),
        ("gbk", ["2024001_王伟/topK.py"]),
        ("gbk", ["2024001_朱喆/topK.py", "2024002_张三/实验一.py"]),
        ("gbk", ["2024001_买买提·艾力/topK.py"]),
    ],
)
def test_names_in_a_code_page(tmp_path, encoding, names):
    data = with_raw_names([name.encode(encoding) for name in names])
    assert opened(tmp_path, "a.zip", data) == dict.fromkeys(names, CODE.encode())


def test_a_students_one_file_in_code_page_850_is_taken(tmp_path):
    inner = with_raw_names(["topK José.py".encode("cp850")])
    (student,) = taken(tmp_path, {"2024001.zip": inner}).students
    assert [file.path.rpartition("/")[2] for file in student.files] == ["topK José.py"]


@pytest.mark.parametrize(("made_for", "name"), [(b"???.py", "김민준.py"), (b"old.py", "???.py")])
def test_the_unicode_path_field_is_used_unless_it_is_stale(tmp_path, made_for, name):
    field = struct.pack("<BL", 1, zlib.crc32(made_for)) + "김민준.py".encode()
    extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert list(opened(tmp_path, "a.zip", with_raw_names([b"???.py"], extra))) == [name]


def test_ids_slashes_and_suffixes_survive_any_bytes(tmp_path):
    chance = random.Random(1)
    for _ in range(200):
        noise = [bytes(chance.choices(range(128, 256), k=chance.randint(1, 5))) for _ in range(3)]
        raw = b"%s2024001%s/topK%s.py" % tuple(noise)
        (name,) = opened(tmp_path, "a.zip", with_raw_names([raw]))
        assert "".join(filter(str.isascii, name)) == "2024001/topK.py"


def tarred(files, method="gz", **options):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode=f"w:{method}", **options) as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            if isinstance(data, dict):
                info.type, info.linkname, data = data["type"], "topK.py", b""
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return out.getvalue()


def seven_zipped(files, **options):
    out = io.BytesIO()
    with py7zr.SevenZipFile(out, "w", **options) as archive:
        for name, data in files.items():
            archive._writef(io.BytesIO(data), name)  # the public method declines names with ../
    return out.getvalue()


def rarred(files, **options):
    builder = rars.RarBuilder(**options)
    for name, data in files.items():
        builder.add_bytes(data, name)
    # WinRAR ends a RAR 4 archive with this block, and rars does not.
    return builder.to_bytes() + bytes.fromhex("c43d7b00400700") * ("format" in options)


PACKERS = {
    "a.tar": lambda files: tarred(files, ""),
    "a.tar.gz": tarred,
    "a.TBZ2": lambda files: tarred(files, "bz2"),
    "a.tar.xz": lambda files: tarred(files, "xz"),
    "a.7z": seven_zipped,
    "rar4.rar": lambda files: rarred(files, format="rar29"),
    "solid4.rar": lambda files: rarred(files, format="rar29", solid=True),
    "rar5.rar": rarred,
    "solid5.rar": lambda files: rarred(files, solid=True),
    "renamed_rar.zip": rarred,
}
KINDS = ["a.tar.gz", "a.7z", "solid5.rar"]
FILES = {"2024001/topK.py": CODE.encode() * 50, "2024001/empty.py": b"", "2024002/a.py": b"1" * 900}


@pytest.mark.parametrize("name", PACKERS)
def test_every_kind_of_archive_is_read(tmp_path, name):
    files = FILES | {"张三/实验.py": b"2"}
    data = PACKERS[name](files)
    assert name == "a.tar" or len(data) < 900  # it is really compressed
    assert opened(tmp_path, f"作业{name}", data) == files


def test_kinds_nest_in_each_other_and_give_students(tmp_path):
    code = {"topK.py": CODE.encode()}
    inner = {"2024001.rar": rarred(code), "2024002.tar.gz": tarred({"a.zip": zipped(code)})}
    (tmp_path / "class.7z").write_bytes(seven_zipped(inner))
    students = take_in([tmp_path / "class.7z"], COURSE).students
    assert {x.id: x.files[0].data for x in students} == dict.fromkeys(
        ["2024001", "2024002"], CODE.encode()
    )
    assert [path.name for path in tmp_path.iterdir()] == ["class.7z"]


def test_a_tar_may_have_gbk_names(tmp_path):
    data = tarred({"张三/a.py": b"1"}, format=tarfile.GNU_FORMAT, encoding="gbk")
    assert opened(tmp_path, "a.tgz", data) == {"张三/a.py": b"1"}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(
    ("limit", "value", "expected"),
    [
        ("MAX_INNER_ZIP_ENTRIES", 2, "too many files: over 2"),
        ("MAX_INNER_UNPACKED_BYTES", 2000, "too large"),
    ],
)
def test_limits_hold_for_every_kind(tmp_path, monkeypatch, name, limit, value, expected):
    monkeypatch.setattr(tree, limit, value)
    assert expected in opened(tmp_path, "class.zip", zipped({name: PACKERS[name](FILES)}))[name]


@pytest.mark.parametrize("name", KINDS)
def test_a_file_that_is_too_large_costs_only_itself(tmp_path, monkeypatch, name):
    monkeypatch.setattr(tree, "MAX_INNER_ZIP_BYTES", 1000)
    found = opened(tmp_path, name, PACKERS[name](FILES))
    assert "too large" in found["2024001/topK.py"]
    assert found["2024002/a.py"] == FILES["2024002/a.py"]


def test_what_is_unpacked_counts_against_the_student(tmp_path, monkeypatch):
    monkeypatch.setattr(collect, "MAX_UNPACKED_BYTES", 6 << 20)
    files = {f"2024001/{n}.tgz": tarred({"topK.py": b"1"}) for n in "ab"} | of("2024002/topK.py")
    assert "too large" in taken(tmp_path, files).students[0].statuses[0].reason.en


@pytest.mark.parametrize("name", ["a.tar.gz", "a.7z"])
def test_a_name_that_leads_out_costs_only_itself(tmp_path, name):
    found = opened(tmp_path, name, PACKERS[name]({"../a.py": b"1", "b.py": b"2"}))
    assert "leads out" in found["../a.py"]
    assert found["b.py"] == b"2"


@linux_only
def test_links_in_archives_are_not_followed(tmp_path):
    kinds = {"soft": tarfile.SYMTYPE, "hard": tarfile.LNKTYPE, "pipe": tarfile.FIFOTYPE}
    files = {"topK.py": b"1"} | {name: {"type": kind} for name, kind in kinds.items()}
    found = opened(tmp_path, "a.tgz", tarred(files))
    assert "link" in found["soft"] and "link" in found["hard"] and "ordinary" in found["pipe"]

    builder = rars.RarBuilder()
    builder.add_unix_symlink("soft", b"topK.py")
    assert "link" in opened(tmp_path, "a.rar", builder.to_bytes())["soft"]

    (tmp_path / "soft").symlink_to("a.rar")
    with py7zr.SevenZipFile(out := io.BytesIO(), "w") as archive:
        archive.write(tmp_path / "soft", "soft")
    assert "link" in opened(tmp_path, "a.7z", out.getvalue())["soft"]


@pytest.mark.parametrize("names_too", [False, True])
def test_encrypted_archives_are_refused(tmp_path, names_too):
    for name, data in {
        "a.7z": seven_zipped(FILES, password="x", header_encryption=names_too),
        "a.rar": rarred(FILES, password="x", encrypt_headers=names_too),
    }.items():
        assert "encrypted" in opened(tmp_path, name, data)[""]


def test_a_split_rar_is_refused(tmp_path):
    builder = rars.RarBuilder(store=True, volume_size=2000)
    builder.add_bytes(b"1" * 5000, "a.py")
    builder.write_volumes(tmp_path / "a.part1.rar")
    assert "split" in listing(tree.from_path(min(tmp_path.iterdir()), [], True))[""]


@pytest.mark.parametrize("name", [*KINDS, "rar4.rar", "rar5.rar"])
def test_damage_never_loses_or_changes_a_file_in_silence(tmp_path, name):
    chance, whole = random.Random(name), PACKERS[name](FILES)
    for trial in range(2 if name == "a.7z" else 6):
        data, place = bytearray(whole), chance.randrange(len(whole))
        data[place] ^= 0xFF
        found = opened(tmp_path, name, data[:place] if trial % 2 else data)
        assert "" in found or found.keys() == FILES.keys()
        assert all(isinstance(got, str) or got == FILES[path] for path, got in found.items())


def test_a_tar_cut_between_two_files_is_refused(tmp_path):
    data = tarred({"a.py": b"1", "b.py": b"2"}, "")
    assert "cut short" in opened(tmp_path, "a.tar", data[:1024])[""]


@pytest.mark.parametrize("name", ["rar4.rar", "rar5.rar"])
def test_a_rar_cut_inside_a_file_is_refused(tmp_path, name):
    data = PACKERS[name](FILES)
    assert "cut short" in opened(tmp_path, name, data[: data.index(b"topK.py") + 15])[""]


def run_before_the_unpacker(monkeypatch, code):
    start = "import runpy; runpy.run_module('grader.batch.intake.unpacker', run_name='__main__')"
    monkeypatch.setattr(unpacking, "_PROGRAM", [sys.executable, "-c", f"{code}; {start}"])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import sys; sys.modules['unrar'] = None", "cannot be loaded"),
        ("import os; os._exit(9)", "ended with status 9"),
        pytest.param(
            "import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)",
            "temporary folder cannot hold it",
            marks=linux_only,
        ),
    ],
)
def test_a_failing_unpacker_gives_the_cause(tmp_path, monkeypatch, code, expected):
    run_before_the_unpacker(monkeypatch, code)
    assert expected in opened(tmp_path, "a.rar", rarred(FILES))[""]


def test_a_stuck_unpacker_is_stopped(tmp_path, monkeypatch):
    run_before_the_unpacker(monkeypatch, "import time; time.sleep(5)")
    monkeypatch.setattr(unpacking, "_WAIT_FACTOR", 0.1 / tree.MAX_SECONDS)
    assert "too much time" in opened(tmp_path, "a.rar", rarred(FILES))[""]


@linux_only
def test_a_header_that_asks_for_too_much_memory_is_refused(tmp_path):
    info = tarfile.TarInfo("a")
    info.type, info.size = tarfile.GNUTYPE_LONGNAME, 2 << 30  # asked for, but never filled
    assert "or memory" in opened(tmp_path, "a.tar", info.tobuf(tarfile.GNU_FORMAT))[""]


def test_the_libraries_are_not_loaded_with_the_package():
    code = "import sys, grader.batch.intake.tree, grader.gradebook.table; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"py7zr", "unrar", "chardet", "xlrd"} & set(loaded)


def test_only_a_real_folder_is_on_disk(tmp_path):
    write(tmp_path, of("a/topK.py"))
    (tmp_path / "b.zip").write_bytes(zipped(of("c/topK.py")))
    folder, archive = tree.from_path(tmp_path, [], True).children
    nodes = (folder, archive, *archive.children)
    assert [x.is_on_disk_folder for x in nodes] == [True, False, False]
    assert [x.is_archive for x in nodes] == [False, True, False]
