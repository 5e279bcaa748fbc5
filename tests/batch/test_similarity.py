import random

from generated_class import disguised, generate, independent
from support import ROOT

from grader.batch.similarity.fingerprints import REFERENCE
from grader.batch.similarity.likeness import likenesses
from grader.course.course import Course

COURSE = Course(ROOT)


def flagged(answers, level="knn/knn_clf"):
    return {
        tuple(sorted(side.who for side in x.sides))
        for x in likenesses(COURSE.one(level), answers).pairs
    }


def test_renaming_and_recommenting_do_not_hide_a_copy():
    answers, copied = generate(20, 3)
    assert flagged(answers) == copied


def test_a_class_of_two_and_the_reference():
    rng = random.Random(1)
    original = independent(rng)
    assert flagged({"a": disguised(original, rng), "b": disguised(original, rng)}) == {("a", "b")}
    reference = COURSE.one("knn/knn_clf").reference_path.read_text().replace("votes", "tally")
    assert flagged({"a": original, "b": reference}) == {(REFERENCE, "b")}


def test_what_most_of_the_class_shares_is_discounted():
    rng = random.Random(2)
    taught = independent(rng)
    assert flagged({str(n): disguised(taught, rng) for n in range(30)}) == set()


def test_stubs_and_three_line_answers_are_never_flagged():
    stub = COURSE.one("topK").stub.text
    lines = "    d = np.sqrt(((x - x[i]) ** 2).sum(axis=1))\n"
    lines += "    n = np.argsort(d)[1:k + 1]\n    topK = [y[j] for j in n]"
    short = stub.replace("#\n\n", f"#\n{lines}\n")
    assert short != stub
    assert flagged({"a": short, "b": short, "c": stub, "d": stub}, "topK") == set()


def test_copies_of_the_reference_are_named_however_many():
    level = COURSE.one("knn_clf")
    answers = dict.fromkeys(map(str, range(60)), level.reference_path.read_text("utf-8"))
    found = likenesses(level, answers | {"own": independent(random.Random(3))})
    assert found.as_reference == list(answers)


def test_the_side_by_side_view_marks_shared_lines_only():
    original = independent(random.Random(3))
    padded = original.replace("    return", "    extra = [k % 7 for _ in 'abc']\n    return")
    (found,) = likenesses(COURSE.one("knn_clf"), {"a": original, "b": padded}).pairs
    unshared = [
        text.strip() for side in found.sides for _, text, shared in side.lines if not shared
    ]
    assert "extra = [k % 7 for _ in 'abc']" in unshared
    assert not any("for" in line and "extra" not in line for line in unshared)
