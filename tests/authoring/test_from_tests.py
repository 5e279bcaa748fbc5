"""`grade new --from --tests`, and such a level through every command."""

import ast

import pytest
from support import BEGIN, END, linux_only, results_of, run_grade, write

from grader.authoring.new_level import make_level
from grader.authoring.soundness import verify
from grader.authoring.stub_for_tests import stub_text
from grader.course.course import Course
from grader.errors import CourseError

pytestmark = linux_only

SOLVED = '''\
"""Convert between scales."""
from dataclasses import dataclass

ABSOLUTE_ZERO = -273.15
_RATIO = 9 / 5


class TooCold(ValueError):
    pass


def _scaled(degrees):
    return degrees * _RATIO


@dataclass
class Reading:
    celsius: float

    def fahrenheit(self):
        """In degrees Fahrenheit."""
        if self.celsius < ABSOLUTE_ZERO:
            raise TooCold(self.celsius)
        return _scaled(self.celsius) + 32
'''
TESTS = """\
import unittest
from known import BOILING
from scales import ABSOLUTE_ZERO, Reading, TooCold

class Scales(unittest.TestCase):
    def test_boiling(self):
        self.assertAlmostEqual(Reading(BOILING).fahrenheit(), 212)
    def test_cold(self):
        self.assertAlmostEqual(Reading(ABSOLUTE_ZERO).fahrenheit(), -459.67)
    def test_too_cold(self):
        self.assertRaises(TooCold, Reading(-300).fahrenheit)
"""
SAMPLES = """\
from known import BOILING
from scales import Reading
def test_half_way():
    assert Reading(BOILING / 2).fahrenheit() == 122
"""


def test_from_two_files_to_a_marked_class(tmp_path):
    def grade(*arguments, cwd=tmp_path):
        return run_grade(*arguments, cwd=cwd)

    write(tmp_path, {"old/scales.py": SOLVED, "old/t.py": TESTS, "old/known.py": "BOILING = 100"})
    made = grade("new", "units/scales", "--from", "old/scales.py", "--tests", "old/t.py")
    assert "passes all 3 tests" in made.stdout
    level = tmp_path / "exercises/units/scales"
    stub = (level / "stub.py").read_text()
    assert "In degrees Fahrenheit." in stub
    assert not any(secret in stub for secret in ("273", "_scaled", "_RATIO", "32"))
    write(level, {"test_samples.py": SAMPLES})
    verified = grade("verify", "--mutate")
    assert "mutants are caught" in verified.stdout, verified.stdout

    wrong = SOLVED.replace("raise TooCold(self.celsius)", "pass")
    write(tmp_path / "class", {"2024001/scales.py": SOLVED, "2024002/scales.py": wrong})
    assert [x["score"] for x in results_of(grade("class", "--format", "json"))] == [100, 66.67]

    grade("start", workspace := tmp_path / "work")
    assert not any(b"459.67" in x.read_bytes() for x in workspace.rglob("*") if x.is_file())
    write(workspace, {"units/scales.py": SOLVED.replace("+ 32", "+ 30")})
    assert "assert 120.0 == 122" in grade("check", cwd=workspace).stdout
    write(workspace, {"units/scales.py": SOLVED})
    assert "samples OK" in grade("check", "--no-sandbox", cwd=workspace).stdout


def test_verify_refuses_weak_tests_and_tests_that_run_text(tmp_path):
    tests = "from a import f\ndef test_it():\n    assert eval(repr(f(2)))"
    write(tmp_path, {"a.py": "def f(x):\n    return 2 * x", "t.py": tests})
    run_grade("new", "a", "--from", "a.py", "--tests", "t.py", cwd=tmp_path)
    report = run_grade("verify", cwd=tmp_path).stdout
    assert "always gives True" in report
    assert "uses eval" in report


def made(root, sandbox, files):
    write(root, {f"old/{name}": text for name, text in files.items()})
    make_level(root, "x/a", root / "old/a.py", root / "old/t.py", sandbox, print)
    return Course(root).one("x/a")


def test_a_failure_leaves_no_level_in_the_way_of_the_next_try(tmp_path, sandbox):
    files = {
        "a.py": "def f(g): return g(2)",
        "t.py": "from a import f\ndef test_it(wanted): assert f(lambda x: x) == wanted",
        "conftest.py": "from fixtures import wanted",
        "fixtures.py": "import pytest\n@pytest.fixture\n"
        "def wanted(): return int(open('n.txt').read())",
    }
    with pytest.raises(CourseError, match=r"(?s)old/a.py: fails .*was not made"):
        made(tmp_path, sandbox, files | {"n.txt": "3"})
    assert not (tmp_path / "exercises/x").exists()
    assert made(tmp_path, sandbox, files | {"n.txt": "2"}).spec.callbacks


def test_no_helper_becomes_the_samples(tmp_path, sandbox):
    files = {"a.py": "def f(): pass", "t.py": "import a, test_samples\na.f()"}
    with pytest.raises(CourseError, match="Rename it"):
        made(tmp_path, sandbox, files | {"test_samples.py": "SECRET = 1"})


@pytest.mark.parametrize(
    ("last", "words"),
    [
        ("f(8)", "every test that has points is passed by an answer that always gives True"),
        ("not f(9)", "An answer that always gives True earns 67% of the points."),
    ],
)
def test_a_failed_sample_does_not_hide_what_a_cheat_earns(tmp_path, sandbox, last, words):
    tests = "from a import f\ndef test_a(): assert f(2) is True\ndef test_b(): assert f(4)\n"
    files = {"a.py": "def f(x): return x % 2 == 0", "t.py": f"{tests}def test_c(): assert {last}"}
    folder = made(tmp_path, sandbox, files).folder
    write(folder, {"test_samples.py": "from a import f\ndef test_s(): assert not f(1)"})
    course = Course(tmp_path)
    (findings,) = verify(course, [course.one("x/a")], sandbox, 0, False)
    assert words in "".join(findings.problems + findings.remarks)


def test_a_class_with_methods_has_a_block_for_its_fields():
    solved = "from decimal import Decimal\nclass A:\n    x: Decimal\n    y: int = 7\n    Z = 8\n"
    stub = stub_text(ast.parse(f"{solved}    def f(self): return 9"), ["A"])
    assert stub.startswith("from decimal import Decimal")
    assert "\n    ".join([BEGIN, "x: Decimal", "y: int = None", "Z = None", END]) in stub
