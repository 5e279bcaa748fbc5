"""Files of the kinds that real courses get, through the command and the bundled course."""

import pytest
from support import ROOT, linux_only, results_of, run_grade

pytestmark = linux_only
CASES = ROOT / "tests/answers/cases"


def graded(*arguments):
    return results_of(run_grade(*arguments, "--format", "json", cwd=CASES))


def test_right_files_get_full_marks():
    names = sorted(path.name for path in (CASES / "files").glob("*.py"))
    assert [each["score"] for each in graded("files")] == [100] * len(names)


def test_notebooks():
    *right, in_prose = sorted(graded("notebooks"), key=lambda each: "markdown" in each["file"])
    assert [(each["score"], bool(each["notes"])) for each in right] == [(100, True)] * 4
    assert "cell 2, which is not a code cell" in in_prose["notes"][0]


def test_a_whole_chapter_answers_every_level_in_it():
    assert {each["exercise"]: each["score"] for each in graded("levels/whole_chapter.py")} == {
        f"kmeans/{name}": 100 for name in ("loadDataSet", "distEclud", "randCent", "kMeans")
    }


@pytest.mark.parametrize("paths", [[""], ["distEclud.py"], ["distEclud.py", "mymath.py"]])
def test_a_helper_is_imported_and_is_no_answer(paths):
    (result,) = graded(*(f"levels/own_helper/{path}" for path in paths))
    assert (result["exercise"], result["score"]) == ("kmeans/distEclud", 100)


def test_a_label_wins_over_a_mistyped_name():
    (result,) = graded("levels/label_and_typo.py")
    assert result["exercise"] == "knn/topK"
    assert "`topk` is defined; did you mean `topK`?" in result["notes"][0]


def test_a_block_that_serves_its_own_level_fails_no_other():
    (result,) = graded(ROOT / "solutions/pca/pca/reference.py")  # its covariance() uses np.cov
    assert (result["exercise"], result["score"]) == ("pca/pca", 100)
