"""Importing nbgrader and Otter source notebooks."""

import re
from types import SimpleNamespace

import pytest
from notebook_files import (
    NBGRADER,
    OTTER,
    answer,
    block,
    cell,
    code,
    graded,
    hidden,
    prose,
    question,
    ran,
    save,
    solved,
)
from support import run_grade, write

from grader.authoring.from_tests import fit_to_the_reference
from grader.authoring.notebooks import import_notebook
from grader.authoring.notebooks.assignment import Assignment
from grader.authoring.notebooks.cells import read_notebook
from grader.authoring.notebooks.otter import read_otter
from grader.authoring.soundness import verify
from grader.course.course import Course
from grader.errors import CourseError
from grader.judge.grader import Grader
from grader.submission.files import Submission
from grader.submission.notebook import without_outputs


def make_level(root, cells, sandbox):
    for name, text in {"prices.txt": "1 2 3", "key.txt": "banana", "data/a.csv": "1"}.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    imported = import_notebook("a/b", save(root / "source.ipynb", cells), sandbox)
    for name, data in imported.files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    fit_to_the_reference(root, "a/b", sandbox)
    course = Course(root)
    grader, exercise = Grader(course, sandbox), course.one("a/b")

    def score(handed_in):
        path = root / ("mine.py" if isinstance(handed_in, str) else "mine.ipynb")
        if isinstance(handed_in, str):
            path.write_text(handed_in)
        else:
            path.write_bytes(without_outputs(save(path, handed_in).read_bytes()))
        return grader.grade(exercise, Submission.read(path)).score

    files = {x.removeprefix("exercises/a/b/"): y.decode() for x, y in imported.files.items()}
    left_out = "\n".join(imported.left_out)
    return SimpleNamespace(
        course=course, exercise=exercise, files=files, left_out=left_out, score=score
    )


@pytest.fixture(scope="module")
def nbgrader(tmp_path_factory, sandbox):
    return make_level(tmp_path_factory.mktemp("nbgrader"), NBGRADER, sandbox)


@pytest.fixture(scope="module")
def otter(tmp_path_factory, sandbox):
    return make_level(tmp_path_factory.mktemp("otter"), OTTER, sandbox)


@pytest.mark.parametrize(
    ("format", "points", "secrets"),
    [
        (
            "nbgrader",
            20,
            "31337|banana|1.25|500|sum\\(|mention tax|rounding|len\\(open|HIDDEN|key.txt",
        ),
        ("otter", 5, "31337|867|x \\+ x|\\(21|randint|luck|staff|SOLUTION"),
    ],
)
def test_the_level_is_sound_and_keeps_its_secrets(request, sandbox, format, points, secrets):
    level = request.getfixturevalue(format)
    (findings,) = verify(level.course, [level.exercise], sandbox, 0, False)
    assert (findings.problems, level.exercise.spec.points) == ([], points)
    private = ("test_hidden.py", "key.txt", "solutions/a/b/reference.py")
    public = "".join(x + y for x, y in level.files.items() if x not in private)
    assert re.findall(secrets, public) == []


def test_what_is_left_out_is_listed_by_cell(nbgrader, otter):
    for words in (
        "cell 1: a picture",
        "cell 2: the IPython command `%matplotlib inline`",
        "cell 14: the mark scheme",
        "cell 15: why is marked by hand, and has no test (2 points)",
        "cell 16: test_source (7 points), because the solution fails it",
    ):
        assert words in nbgrader.left_out
    assert "cell 1: these settings: export_cell" in otter.left_out
    assert "q3 is marked by hand, and has no test (3 points)" in otter.left_out


def test_the_text_and_the_files_are_carried_over(nbgrader, otter):
    assert str(nbgrader.exercise.title) == "Shopping"
    assert nbgrader.files["task.md"].startswith("Add up a **basket**.")
    assert set(nbgrader.exercise.given) == {"prices.txt", "checkpoints.py"}
    assert set(otter.exercise.given) == {"data/a.csv", "checkpoints.py"}
    assert "Roll a die." in otter.files["task.md"]


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, 20),
        ({6: "def gross(prices):\n    raise NotImplementedError()"}, 13),
        ({6: "def gross(prices):\n    return sum(prices) * 1.25"}, 16),
        ({9: "raise NotImplementedError()"}, 18),
        ({12: "raise NotImplementedError()"}, 19),
        # The checking function of an ordinary cell is not the student's to replace.
        (
            {
                3: "def assert_close(a, b): pass",
                4: "def net(prices):\n    return min(400.0, sum(map(float, prices)))",
            },
            10,
        ),
    ],
)
def test_an_nbgrader_students_notebook(nbgrader, changes, score):
    cells = []
    for number, each in enumerate(NBGRADER, 1):
        text = re.sub(r"(?s)### BEGIN HIDDEN.*END HIDDEN TESTS", "", each["source"])
        cells.append(each | {"source": changes.get(number, text)})
    assert nbgrader.score(cells) == score


def test_a_partly_filled_stub(nbgrader, otter):
    stub = nbgrader.files["stub.py"]
    filled = stub.replace("raise NotImplementedError()", "return sum(map(float, prices))", 1)
    assert nbgrader.score(filled) == 10
    assert otter.score(otter.files["stub.py"].replace("    ...", "    return 2 * x")) == 3


@pytest.mark.parametrize(
    ("first", "second", "score"),
    [("42", "np.random.randint(1000)", 5), ("...", "np.random.randint(1000)", 4), ("42", "...", 4)],
)
def test_an_otter_students_notebook(otter, first, second, score):
    cells = [
        code("import otter\ngrader = otter.Notebook('source.ipynb')"),
        code("import numpy as np"),
        code(f"def double(x):\n    return 2 * x\nvalue = {first}"),
        code('grader.check("q1")'),
        cell("code", f"value = {second}", {"otter": {"tests": ["q2"]}}),
        code("grader.export()"),
    ]
    assert otter.score(cells) == score


def test_a_hidden_tests_data_file_reaches_the_code_but_is_not_given(tmp_path, sandbox):
    cells = [
        answer("def load(path):\n" + solved("return open(path).read()", "    ")),
        graded("load", 3, hidden("assert load('key.txt') == 'banana'")),
    ]
    level = make_level(tmp_path, cells, sandbox)
    assert (level.exercise.spec.points, level.exercise.given, level.left_out) == (3, {}, "")


def test_a_visible_test_may_reuse_the_name_of_an_answer(tmp_path, sandbox):
    cells = [
        answer("x = [5]"),
        graded("first", 1, "x.append(6)\nassert x == [5, 6]"),
        answer("y = 2"),
        graded("second", 19, "x = 1\nassert y == x + 1"),
    ]
    level = make_level(tmp_path, cells, sandbox)
    assert level.score(cells) == 20
    # The failed sample costs its one point, and does not cap the score at 90%.
    assert level.score([answer("raise NotImplementedError()"), *cells[1:]]) == 19


def read(tmp_path, cells):
    assignment = Assignment(save(tmp_path / "source.ipynb", cells))
    read_otter(read_notebook(assignment.path).cells, assignment)
    return assignment


@pytest.mark.parametrize(
    ("settings", "own", "points"),
    [
        ("", [None, None], [0.5, 0.5]),
        ("", [0, None], [0, 1]),
        ("", [3, None], [3, 0]),
        ("points: 5", [3, None], [3, 2]),
        ("points: [1, 4]", [None, None], [1, 4]),
        ("points: {each: 2}", [None, None], [2, 2]),
        ("points: 3\nall_or_nothing: true", [None, None], [0, 0, 3]),
    ],
)
def test_how_otter_shares_points(tmp_path, settings, own, points):
    config = '""" # BEGIN TEST CONFIG\npoints: {}\n""" # END TEST CONFIG\nx'
    tests = [ran(config.format("null" if each is None else each), "1") for each in own]
    checks = read(tmp_path, question(f"name: q\n{settings}", "x = 1 # SOLUTION", *tests)).checks
    assert [each.points for each in checks] == points


@pytest.mark.parametrize(
    ("solution", "stub"),
    [
        ("a, b[0] = secret  # SOLUTION", "a, b[0] = ..."),
        ("a: int = secret(k=1) #SOLUTION", "a: int = ..."),
        ("secret(k=1) # SOLUTION", "..."),
        ("a[secret == 1].plot(k=2) # SOLUTION", "..."),
        ("a = f(secret,\n  secret) # SOLUTION", "a = ..."),
        ("a = f(\n  k=secret, # SOLUTION\n)", "a = f(\n  k= ...,\n)"),
        ("if secret: # SOLUTION\n  a = 1", "# ...\n#   a = 1"),
    ],
)
def test_otters_solution_lines(tmp_path, solution, stub):
    (made,) = read(tmp_path, question("name: q", solution)).code
    assert re.sub(r" *#\*+(Begin|End)\*+#\n?", "", made.stub).strip() == stub


def test_otters_format_before_version_4(tmp_path):
    cells = [
        prose("Set x.\n```\nBEGIN QUESTION\nname: q1\npoints: 2\n```"),
        code("x = 5 # SOLUTION"),
        ran("# TEST\nx > 0", "True"),
        ran("# HIDDEN TEST\nx == 5", "True"),
    ]
    checks = read(tmp_path, cells).checks
    assert [(x.code, x.visible, x.points) for x in checks] == [
        ("assert x > 0", "assert x > 0", 1),
        ("assert x == 5", "", 1),
    ]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([answer("### BEGIN SOLUTION\nx = 1")], "cell 1: `### BEGIN SOLUTION` is never ended"),
        ([graded("a", 1, "assert x\n### END HIDDEN TESTS")], "never begun"),
        ([answer("# YOUR CODE HERE\nraise NotImplementedError()")], "students' version"),
        ([answer(solved("x = 1"))], "has no test cells"),
        ([answer("x = '1'"), graded("a", 1, "assert eval(x)")], "its eval could run"),
        (block("TESTS"), "outside any question"),
        (block("QUESTION")[:1], "never ended"),
        (block("QUESTION", settings="name: [q"), "bad YAML"),
        (question("points: [1, 2]", "x = 1", ran("x", "1")), "lists 2 for 1 tests"),
    ],
)
def test_a_faulty_notebook_is_refused(tmp_path, sandbox, cells, words):
    with pytest.raises(CourseError, match=re.escape(words)):
        import_notebook("a/b", save(tmp_path / "source.ipynb", cells), sandbox)


def test_a_plain_notebook_is_not_imported(tmp_path, sandbox):
    cells = [prose("Hello"), code("def f():\n    return 1")]
    assert import_notebook("a/b", save(tmp_path / "plain.ipynb", cells), sandbox) is None


def test_a_notebook_without_tests_is_marked_by_hand(tmp_path, sandbox):
    cells = [prose("Why?\n" + hidden("secret")), prose("So.", solution=True, grade=True, points=2)]
    files = import_notebook("a/b", save(tmp_path / "source.ipynb", cells), sandbox).files
    assert files["exercises/a/b/task.md"] == b"Why?\n"
    assert b"kind: manual" in files["exercises/a/b/exercise.yaml"]


def test_the_command_ends_with_what_was_left_out(tmp_path):
    cells = [answer("x = 1"), graded("a", 2, "assert x == 1"), prose("So.", solution=True)]
    done = run_grade("new", "a/b", "--from", save(tmp_path / "b.ipynb", cells), cwd=tmp_path)
    assert done.stdout.endswith("Not carried over:\n  cell 3: the written answer.\n")
    assert Course(tmp_path).one("a/b").spec.points == 2


def test_answers_may_be_equal_and_a_folder_keeps_what_hidden_tests_name(tmp_path, sandbox):
    cells = [
        code("import os\nnames = os.listdir('sets')"),
        answer("first, second = 3, 2"),
        answer("def f(x):\n" + solved("return x + 6", "    ")),
        graded("both", 1, "assert (first, second) == (3, 2)"),
        graded("f", 2, hidden("assert f(first) == int(open('sets/key.txt').read())")),
    ]
    write(tmp_path, {"sets/train.txt": "1", "sets/key.txt": "9"})
    level = make_level(tmp_path, cells, sandbox)
    assert set(level.exercise.given) == {"sets/train.txt"}
    assert level.score([cells[0], answer("first, second = 3, 3"), cells[2]]) == 2
