import csv
import io
import random

import pytest
from bs4 import BeautifulSoup
from generated_class import disguised, found_in, generate, independent, records_of
from support import MANUAL, RIGHT, ROOT, STUB, answer, linux_only, make_course, run_grade, write

from grader.batch.similarity.answers import REFERENCE
from grader.batch.similarity.files import similarity_files
from grader.course.course import Course

COURSE = Course(ROOT)
LEVEL = COURSE.one("knn/knn_clf")
SHORT = "def knn_clf(k, a, b, c):\n    return b[:k]"


def members(found):
    return [[x.id for author in group.authors for x in author] for group in found.groups]


def groups(answers, level=LEVEL, partners=()):
    return members(found_in(level, records_of(answers, level.id, partners)))


def outputs(records, course=COURSE, level=LEVEL.id):
    """The page's text and the sheet's rows."""
    files = similarity_files(course, records, [level], "en").files
    text = BeautifulSoup(files["similarity.html"], "html.parser").main.get_text()
    rows = csv.reader(io.StringIO(files["similarity.csv"].decode("utf-8-sig")))
    return " ".join(text.split()), list(rows)


def test_renaming_and_recommenting_do_not_hide_a_copy():
    answers, copied = generate(20, 3)
    found = found_in(LEVEL, records_of(answers))
    assert {(x.one.id, x.other.id) for group in found.groups for x in group.links} == copied


def test_copies_of_one_answer_are_one_group():
    answers, rng = generate(20, 0)[0], random.Random(1)
    answers |= {who: disguised(answers["s00003"], rng) for who in "abc"}
    assert groups(answers) == [["s00003", "a", "b", "c"]]


def test_a_class_of_two_and_the_reference():
    rng = random.Random(1)
    original = independent(rng)
    assert groups({"a": disguised(original, rng), "b": disguised(original, rng)}) == [["a", "b"]]
    reference = LEVEL.reference_path.read_text("utf-8").replace("votes", "tally")
    assert groups({"a": original, "b": reference}) == [["b", REFERENCE]]


def test_a_copy_of_an_accepted_answer_is_found_and_solutions_are_not_compared(tmp_path):
    rng = random.Random(4)
    solution = independent(rng).replace("knn_clf", "total")
    make_course(tmp_path, reference=solution.replace("OUT", "found"))
    other = independent(rng).replace("knn_clf", "total")
    accepted = {"same.py": solution, "other.py": other, "broken.py": "def ("}
    write(tmp_path / "solutions/demo/total/accepted", accepted)
    found = groups({"a": disguised(other, rng)}, Course(tmp_path).one("total"))
    assert found == [["a", "(accepted/other.py)"]]


def test_copies_of_the_reference_are_named_however_many():
    reference = LEVEL.reference_path.read_text("utf-8")
    answers = {str(n): f"{reference}# {n}" for n in range(60)}
    assert groups(answers | {"own": independent(random.Random(3))}) == [[*answers, REFERENCE]]


def test_what_most_of_the_class_shares_is_discounted():
    rng = random.Random(2)
    taught = independent(rng)
    assert groups({str(n): disguised(taught, rng) for n in range(30)}) == []


def test_many_answers_that_differ_only_in_a_comment_are_still_named():
    answers = generate(42, 0)[0]
    copies = {f"c{n}": f"# by {n}\n{independent(random.Random(5))}" for n in range(18)}
    text, _ = outputs(records_of(answers | copies))
    assert all(f"{id} 同学{id}" in text for id in copies)


@pytest.mark.parametrize("count", [2, 18, 60])
@pytest.mark.parametrize("text", [SHORT, independent(random.Random(5))], ids=["short", "long"])
def test_identical_files_are_listed_however_many_and_however_short(count, text):
    copies = {f"c{n}": text for n in range(count)}
    records = records_of(generate(60 - count, 0)[0] | copies)
    assert members(found_in(LEVEL, records))[0] == list(copies)
    page, rows = outputs(records)
    assert all(f"{id} 同学{id}" in page for id in copies)
    assert {id for row in rows if row[-1] == "yes" for id in row[1:3]} == set(copies)
    assert ("identical by chance" in page) == (text == SHORT)


def test_a_disguised_copy_joins_the_identical_files():
    rng = random.Random(5)
    original = independent(rng)
    copies = {f"c{n}": original for n in range(18)} | {"sly": disguised(original, rng)}
    assert groups(generate(41, 0)[0] | copies)[0] == list(copies)


def test_three_line_answers_are_said_to_be_too_short():
    level = COURSE.one("topK")
    lines = "    d = np.sqrt(((x - x[i]) ** 2).sum(axis=1))\n"
    lines += "    n = np.argsort(d)[1:k + 1]\n    topK = [y[j] for j in n]"
    short = level.stub.text.replace("#\n\n", f"#\n{lines}\n")
    assert short != level.stub.text
    text, rows = outputs(records_of({"a": short, "b": f"{short}# b"}, level.id), level=level.id)
    assert "Answers compared: 0. Too short to compare: 2. Among those," in text
    assert "does not rule out copying" in text
    assert not rows[1:]


def test_an_untouched_stub_is_not_listed_even_if_the_grader_failed():
    stub = LEVEL.starter("zh").replace("\n", "\r\n")
    records = records_of({"a": stub, "b": stub, "c": SHORT, "d": SHORT})
    for record in records:
        record.results[0].code = ""
        record.results[0].fail("no jail")
    assert members(found_in(LEVEL, records)) == [["c", "d"]]


@pytest.mark.parametrize("size", [2, 12])
def test_partners_are_one_author(size):
    team = [f"p{n}" for n in range(size)]
    answers = dict.fromkeys(team, independent(random.Random(5)))
    assert groups(answers, partners=[team]) == []
    assert groups(answers | {"p1": answers["p1"] + "# mine"}, partners=[team]) == []
    text, rows = outputs(records_of(answers | {"other": answers["p0"]}, partners=[team]))
    assert "Answers compared: 2." in text
    assert "p0 同学p0 + p1 同学p1" in text
    assert [row[1:3] for row in rows[1:]] == [[id, "other"] for id in team]


def test_the_sheet_keeps_its_first_columns_and_names_stay_text():
    records = records_of({"1": SHORT, "2": SHORT})
    records[0].student.name, records[1].student.name = "=1+1", "<b>李四</b>"
    text, (headings, row) = outputs(records)
    assert headings[:4] == ["level", "student", "other", "similarity"]
    assert row == [LEVEL.id, "1", "2", "1", "1", "'=1+1", "<b>李四</b>", "yes"]
    assert "2 <b>李四</b>" in text


def test_the_sheet_grows_with_the_class_and_not_with_its_square():
    _, rows = outputs(records_of(dict.fromkeys(map(str, range(2000)), SHORT)))
    assert len(rows) < 2100


def test_a_level_marked_by_hand_is_left_out(tmp_path):
    course = Course(write(tmp_path, {"exercises/demo/total/exercise.yaml": MANUAL}))
    text, rows = outputs(records_of({"a": "", "b": ""}, "demo/total"), course, "demo/total")
    assert "demo/total" not in text
    assert not rows[1:]


def test_the_side_by_side_view_marks_shared_lines_only():
    original = independent(random.Random(3))
    padded = original.replace("    return", "    extra = [k % 7 for _ in 'abc']\n    return")
    (found,) = found_in(LEVEL, records_of({"a": original, "b": padded})).groups
    unshared = [
        text.strip() for side in found.sides for _, text, shared in side.lines if not shared
    ]
    assert "extra = [k % 7 for _ in 'abc']" in unshared
    assert not any("for" in line and "extra" not in line for line in unshared)


@linux_only
def test_a_class_run_lists_identical_files_even_unreadable_ones_but_no_stubs(tmp_path):
    texts = 2 * [answer(f"{RIGHT}  # ours")] + 2 * [answer("result = (")] + 2 * [f"{STUB}# later"]
    files = {f"in/202400{n}/total.py": text for n, text in enumerate(texts, 1)}
    run_grade("in", "--out", "out", cwd=write(make_course(tmp_path), files))
    rows = (tmp_path / "out/similarity.csv").read_text("utf-8-sig").splitlines()
    assert [row.split(",")[1:3] for row in rows[1:]] == [
        ["2024001", "2024002"],
        ["2024003", "2024004"],
    ]
