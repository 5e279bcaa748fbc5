"""Every layout that platforms export."""

import pytest
from class_files import CODE, of, taken, who
from hypothesis import given, settings
from hypothesis import strategies as st
from support import zipped

from grader.batch.intake.platforms import platform_identities

OTHER_LEVEL = "def knn_clf(k, train_feature, train_label, test_feature): pass"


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
        of("2024001_张三.py", "2024001_张三改.py", "2024001_计科_张三.py", "2024002_分类.py")
        | {"2024001_高斯.py": OTHER_LEVEL, "2024002_近邻.py": OTHER_LEVEL, "成绩统计2024.xlsx": ""},
        {"2024001": ("张三", 4), "2024002": ("分类", 2)},
    ),
    "one file under two titles": (
        of("2024001_Minkowski_Metric.py", "2024001_Nearest_Neighbour.py"),
        {"2024001": ("Minkowski_Metric", 2)},
    ),
    "other names under one id": (
        of("2024001_张三.py", "2024002_Li Lei.py")
        | dict.fromkeys(["2024001_欧阳娜娜.py", "2024002_Li Ming.py"], CODE + "  # another's"),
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
    paths = {
        wrapper + section.format(group) + part.format(id.format(group, seat), name) + file: code
        for group, seat, name in seats
        for file, code in zip(files, (CODE, OTHER_LEVEL), strict=False)
    }
    found = who(taken(tmp_path_factory.mktemp("mix"), paths))
    assert {id: count for id, (_, count) in found.items()} == {
        id.format(group, seat): len(files) for group, seat, _ in seats
    }


@given(
    st.lists(
        st.text("_-. ()a1张", max_size=12) | st.sampled_from([*LAYOUTS["canvas"][0]]) | st.text()
    )
)
def test_any_names_give_an_identity_or_none(names):
    found = platform_identities(names)
    assert len(found) == len(names)
    assert all(all(identity.ids) for identity in found if identity)
