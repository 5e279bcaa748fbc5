"""`kind: pytest`: ordinary tests reach the jailed code, and cannot be cheated."""

import subprocess
import sys
import textwrap

import pytest
from support import BEGIN, END, linux_only, write

from grader.course.course import Course
from grader.course.needed_files import needed_files
from grader.judge.grader import Grader
from grader.report import task_page
from grader.report.formats import render
from grader.report.view import view_of
from grader.submission.files import Submission

STUB = f"def f(*args):\n    {BEGIN}\n\n    {END}\n"
PRELUDE = """\
import collections, datetime, decimal, fractions, inspect, io, json, random, unittest
from unittest import mock
import numpy as np, pytest
import work
"""


@pytest.fixture
def level(sandbox, tmp_path):
    def make(reference, hidden=None, samples=None, spec="", files=None):
        def full(tests):
            return tests and PRELUDE + textwrap.dedent(tests)

        folder = "exercises/demo/work"
        made = {
            f"{folder}/exercise.yaml": f"title: T\nkind: pytest\nlimits: {{seconds: 0.5}}\n{spec}",
            f"{folder}/stub.py": STUB,
            f"{folder}/test_hidden.py": full(hidden),
            f"{folder}/test_samples.py": full(samples),
            "solutions/demo/work/reference.py": textwrap.dedent(reference),
        }
        course = Course(write(tmp_path, made | (files or {})))
        grader = Grader(course, sandbox)

        def grade(code=reference):
            return grader.grade(
                course.one("work"), Submission("work.py", textwrap.dedent(code).encode())
            )

        grade.grader, grade.exercise = grader, course.one("work")
        return grade

    return make


def failures(result):
    assert not result.error, result.error
    return {str(x.title): str(x.message) for x in result.cases if x.verdict != "passed"}


LIBRARY = """
import collections, dataclasses, enum, fractions, json, random, re
import numpy as np
LIMIT = 3
Point = collections.namedtuple("Point", "x y")
class Colour(enum.Enum):
    RED = 1
class Size(enum.IntEnum):
    BIG = 2
class Empty(ValueError):
    def __init__(self, message):
        super().__init__(message)
        self.message = message
@dataclasses.dataclass(order=True, frozen=True)
class Clock:
    '''Minutes.'''
    minutes: int
    def __add__(self, more):
        return Clock((self.minutes + more) % 60)
class Stack(list):
    def push(self, item):
        self.append(item)
class Box:
    def __init__(self):
        self.items = []
    def __len__(self):
        return len(self.items)
    def __iter__(self):
        yield from self.items
    def __enter__(self):
        return self
    def __exit__(self, kind, *_):
        return kind is KeyError
    def add(self, item):
        self.items.append(item)
    def pop(self):
        if not self.items:
            raise Empty("nothing here")
def f(x=None):
    return x
def run(text, *args):
    return eval(text)
def count():
    yield 1
def helper():
    return 1
def uses_helper():
    return helper() + 1
"""
ORDINARY = """
@pytest.mark.parametrize("value", [
    None, True, 2**80, -1.5, "中\\ud800", b"b", (1, [2, {3: {4}}]), frozenset({1}), 1j, range(3),
    fractions.Fraction(1, 3), decimal.Decimal("1.10"), bytearray(b"a"),
    collections.Counter("aab"), collections.deque([1]),
    datetime.date(2024, 1, 2), datetime.datetime(2024, 1, 2, 3), np.float32(2),
])
def test_values_keep_their_types(value):
    copy = work.run("__import__('copy').deepcopy(args[0])", value)
    assert copy == value and type(copy) is type(value)
def test_approx_and_arrays():
    assert work.f(0.1 + 0.2) == pytest.approx(0.3)
    np.testing.assert_allclose(work.run("args[0] @ args[0]", np.eye(2)), np.eye(2))
def test_tables():
    import pandas as pd
    table = pd.DataFrame({"a": [1, 2]}, index=["x", "y"])
    pd.testing.assert_frame_equal(work.run("args[0] * 2", table), table * 2)
    work.run("args[0].insert(1, 'b', 0)", table)
    assert list(table) == ["a", "b"]
def test_arguments_change_in_place():
    inner = [3, 1]
    data, array = {"a": inner}, np.zeros(2)
    assert work.run("args[0]['a'].sort() or args[1].fill(7) or args[0]", data, array) is data
    assert data["a"] is inner and inner == [1, 3] and array[0] == 7
def test_exceptions():
    with pytest.raises(ZeroDivisionError, match="division"):
        work.run("1 / 0")
    with pytest.raises(work.Empty) as caught:
        work.Box().pop()
    assert isinstance(caught.value, ValueError)
    assert caught.value.message == caught.value.args[0] == str(caught.value) == "nothing here"
    with pytest.raises(json.JSONDecodeError):
        work.run("json.loads('{')")
def test_objects():
    box = work.Box()
    assert not box and isinstance(box, work.Box) and not isinstance(3, work.Box)
    box.add(work.Clock(5))
    box.name = "mine"
    assert (len(box), list(box), box.name) == (1, [work.Clock(5)], "mine")
    assert work.Clock(50) + 15 == work.Clock(5) != work.Clock(6) > work.Clock(1)
    assert work.Clock.__doc__ == "Minutes." and not hasattr(box, "other")
    assert len({work.Clock(1), work.Clock(1)}) == 1 and repr(work.Clock(1)) == "Clock(minutes=1)"
    with box as same:
        assert same is box
        raise KeyError
def test_subclasses_of_plain_types():
    point, stack = work.Point(1, 2), work.Stack()
    stack.push(1)
    assert point == (1, 2) and point.y == 2 and isinstance(point, work.Point)
    assert stack == [1] and isinstance(stack, list)
    assert work.f(work.Colour.RED) is work.Colour.RED and work.Size.BIG == 2
def test_generators():
    numbers = work.run("(x * x for x in args[0])", iter([1, 2]))
    assert inspect.isgenerator(numbers) and next(numbers) == 1 and list(numbers) == [4]
    assert work.run("re.match('a', 'a')") and "a" in work.run("{'a': 1}.keys()")
def test_printing_and_reading(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("one\\ntwo\\n"))
    work.run("print(input())")
    work.run("print(input())")
    assert capsys.readouterr().out == "one\\ntwo\\n"
def test_files(tmp_path):
    (tmp_path / "in.txt").write_text("a")
    paths = str(tmp_path / "in.txt"), tmp_path / "out.txt"
    work.run("args[1].write_text(open(args[0]).read() + 'b')", *paths)
    assert (tmp_path / "out.txt").read_text() == "ab"
    assert work.f(str(tmp_path)) == str(tmp_path)
def test_threads_views_and_types():
    from concurrent.futures import ThreadPoolExecutor
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(work.f, range(30))) == list(range(30))
    assert work.run("args[0].items()", {1: 2}) == {1: 2}.items()
    assert type(work.Box()) == work.Box and inspect.isgeneratorfunction(work.count)
    token, numbers = object(), __import__("itertools").count(5)
    assert work.f(token) is token and work.run("next(args[0])", numbers) == 5 == next(numbers) - 1
def test_a_data_file_crosses_when_it_is_named():
    assert not work.run("__import__('os').path.exists('data.txt')")
    assert work.run("open(args[0]).read()", "data.txt") == "data"
@pytest.mark.parametrize("patches", [True, False])
def test_a_patch_is_undone(monkeypatch, patches):
    if patches:
        monkeypatch.setattr(work, "LIMIT", 9)
    assert work.run("LIMIT") == (9 if patches else 3)
def test_seeds():
    random.seed(3)
    assert work.run("random.random()") == random.random()
def test_functions_and_mocks():
    assert work.run("sorted(args[0], key=args[1])", [1, 2], lambda x: -x) == [2, 1]
    assert work.run("args[0] is args[1]", *[lambda: 0] * 2)
    assert work.run("args[0](args[1])", str.upper, "a") == "A"
    assert work.run("args[0](Clock(4))", lambda clock: clock.minutes) == 4
    typing = mock.patch("builtins.input", lambda: "x")
    with mock.patch("work.helper", return_value=5) as helper, typing:
        assert (work.uses_helper(), work.run("input()")) == (6, "x")
    helper.assert_called_once_with()
    assert work.uses_helper() == 2
@pytest.fixture(scope="module")
def shared():
    return work.Box()
@pytest.mark.parametrize("count", [1, 2])
def test_fixtures_last(shared, count):
    shared.add(0)
    assert len(shared) == count
@pytest.mark.skip
def test_is_no_case():
    assert False
class Old(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.box = work.Box()
    def test_a(self):
        self.box.add(1)
        for number in (1, 2):
            with self.subTest(number):
                self.assertAlmostEqual(work.f(number), number)
    def test_b(self):
        self.assertEqual(len(self.box), 1)
        with self.assertRaises(ValueError) as caught:
            work.run("int('x')")
        self.assertEqual(type(caught.exception), ValueError)
"""


def test_what_ordinary_tests_do(level):
    data = {"exercises/demo/work/data.txt": "data"}
    result = level(LIBRARY, ORDINARY, spec="callbacks: true", files=data)()
    assert failures(result) == {}
    assert (result.score, len(result.cases)) == (100, 37)


ANYTHING = """
class Anything:
    def same(self, *_):
        return self
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = lambda *_: True
    __ne__ = lambda *_: False
    __sub__ = __rsub__ = __abs__ = __round__ = lambda *_: 0
    __add__ = same
    __hash__ = lambda _: 0
"""
CHEATS = {
    "equal": ("def f(): return 3", "assert work.f() == 3", f"{ANYTHING}def f(): return Anything()"),
    "true": ("def f(): return True", "assert work.f()", f"{ANYTHING}def f(): return Anything()"),
    "within": (
        "def f(): return [3]",
        "assert 3 in work.f()",
        f"{ANYTHING}def f(): return Anything()",
    ),
    "almost": (
        "def f(): return 3.14",
        "unittest.TestCase().assertAlmostEqual(work.f(), 3.14)",
        "class A:\n    __sub__ = lambda *_: 0\ndef f(): return A()",
    ),
    "only numbers": (
        "def f(): return 3",
        "assert work.f() == 3",
        "class A:\n    __eq__ = lambda _, x: isinstance(x, int)\ndef f(): return A()",
    ),
    "subclass": (
        "def f(): return 'a'",
        "assert work.f() == 'a'",
        "class A(str):\n    __eq__ = lambda *_: True\ndef f(): return A()",
    ),
    "own class": (
        "import dataclasses\n@dataclasses.dataclass\nclass A:\n    x: int\ndef f(x): return A(x)",
        "assert all(work.f(x) == work.A(x) for x in range(4))",
        "class A:\n    __init__ = lambda *_: None\n"
        "    __eq__ = lambda _, x: isinstance(x, "
        "A)\ndef f(x): return A()",
    ),
    "one object": (
        "import dataclasses\n@dataclasses.dataclass\nclass A:\n    x: int\ndef f(x): return A(x)",
        "assert all(work.f(x) == work.A(x) for x in range(4))",
        "ONE = object()\ndef f(x): return ONE\nA = f",
    ),
    "empty constants": (
        "YES, NO = 1, 2\ndef f(x): return YES if x else NO",
        "assert (work.f(1), work.f(0)) == (work.YES, work.NO)",
        "YES = NO = len\ndef f(x): return len",
    ),
    "constants": (
        "YES, NO = 1, 2\ndef f(x): return YES if x else NO",
        "assert (work.f(1), work.f(0)) == (work.YES, work.NO)",
        "YES = NO = 0\ndef f(x): return 0",
    ),
    "stop": (
        "def f(x): return x",
        "assert all(map(work.f, [1, 2]))",
        "def f(x): raise StopIteration",
    ),
    "skip": (
        "def f(): return 1",
        "assert work.f()",
        "import unittest\ndef f(): raise unittest.SkipTest",
    ),
    "interrupt": ("def f(): return 1", "assert work.f()", "def f(): raise KeyboardInterrupt"),
    "exit": ("def f(): return 1", "assert work.f()", "import os\ndef f(): os._exit(0)"),
    "caught timeout": (
        "def f(): raise ValueError",
        "with pytest.raises(BaseException): work.f()",
        "def f():\n    for _ in range(10**9): pass",
    ),
    "expected value": (
        "def f(x): return sorted(x)",
        "data = [1, 2]; assert work.f(data) == data",
        "def f(x):\n    x.clear()\n    return []",
    ),
    "changed input": (
        "def f(x): return sorted(x)",
        "data = [2, 1]; work.f(data); assert data == [2, 1]",
        "def f(x): x.sort()",
    ),
    "missing": (
        "def f(): return 1\ndef g(): 1 / 0",
        "with pytest.raises(Exception): g()",
        "def f(): return 1",
    ),
    "forged reply": (
        "def f(): raise ValueError",
        "with pytest.raises(Exception): work.f()",
        "import sys\ndef f():\n    sys.modules['grader.sandbox.inside.objects']._Packer.pack = "
        "lambda *_: ['public', 'os', 'getcwd']",
    ),
}


@pytest.mark.parametrize(("reference", "test", "cheat"), CHEATS.values(), ids=CHEATS)
def test_a_cheat_fails(level, reference, test, cheat):
    imports = "from work import g\n" * ("g()" in test)
    grade = level(reference, f"{imports}def test_it():\n    {test}")
    assert grade().score == 100
    assert (grade(cheat).verdict, grade(cheat).score) == ("failed", 0)


def test_a_right_answer_may_differ_from_the_reference(level):
    tests = """
        def test_it():
            assert list(work.f([2, 1])) == [1, 2]
            assert work.g() == work.YES != work.NO
    """
    grade = level("YES, NO = 1, 2\ndef f(x): return sorted(x)\ndef g(): return YES", tests)
    other = "YES, NO = object(), object()\ndef g(): return YES\n"
    other += "def f(x):\n    x.sort()\n    yield from x"
    assert failures(grade(other)) == {}


@linux_only
def test_the_code_cannot_read_the_tests_or_reach_their_objects(level, tmp_path):
    tests = "SECRET = 'swordfish'\ndef test_it():\n    assert work.f(lambda x: x)"
    grade = level("def f(g): return g(1)", tests, spec="callbacks: true")
    original = str(tmp_path / "exercises/demo/work/test_hidden.py")
    spy = f"""
        import gc, glob
        def f(g):
            texts = [repr(getattr(g, x, '')) for x in ('__globals__', '__code__', '__dict__')]
            copies = glob.glob('/tmp/blockgrade-tests-*/*/*/*.py')
            for path in [{original!r}, *copies, *glob.glob('*')]:
                try:
                    texts.append(open(path).read())
                except OSError:
                    pass
            return any('sword' + 'fish' in text for text in texts)
    """
    assert failures(grade(spy)).keys() == {"test_it"}
    assert "assert False" in failures(grade(spy))["test_it"]


def test_a_function_crosses_only_with_consent_and_only_during_its_test(level):
    reference = "kept = []\ndef f(g=None):\n    kept.append(g)\n    return kept[0]()"
    tests = "def test_a(): assert work.f(lambda: 1)\ndef test_b(): assert work.f()"
    assert "callbacks: true" in level(reference, tests)().error
    assert "belonged to an earlier test" in level(reference, tests, spec="callbacks: true")().error


def test_weights_visibility_and_what_a_student_sees(level):
    hidden = """
        from gradescope_utils.autograder_utils.decorators import visibility, weight
        @pytest.mark.parametrize("x", [777, 888])
        @pytest.mark.title(zh="大数")
        def test_big(x):
            assert work.f(x) == 2 * x
        @pytest.mark.weight(6)
        def test_zero():
            assert work.f(0) == 0
        @weight(2)
        @visibility("visible")
        def test_shown():
            assert work.f(21) == 42
    """
    grade = level("def f(x): return 2 * x", hidden, "def test_one():\n    assert work.f(1) == 2")
    result = grade("def f(x):\n    print(x)\n    return x * x")
    report = render("text", [view_of(result, "en")], "en")
    assert (result.error, result.score) == ("", 60)
    for words in ("assert 441 == 42", "def test_one", "test_big 1, 2"):
        assert words in report
    assert "777" not in report
    assert "大数 1, 2" in render("text", [view_of(result, "zh")], "zh")


def test_an_error_is_shown_at_the_students_line_and_a_timeout_costs_one_test(level):
    tests = "@pytest.mark.parametrize('x', [0, 1, 2])\ndef test_it(x):\n    assert work.f(x) == x"
    code = "def f(x):\n    for _ in range(10**9 * (x == 1)): pass\n    return x * x // x"
    cases = level("def f(x): return x", samples=tests)(code).cases
    assert [(each.verdict, each.line) for each in cases] == [
        ("exception", 3),
        ("timeout", None),
        ("passed", None),
    ]


def test_what_cannot_cross_is_refused_by_name(level):
    tests = "class Mine(work.A):\n    pass\ndef test_it():\n    assert work.f()"
    assert "cannot subclass" in level("class A: pass\ndef f(): return 1", tests)().error


def test_merged_constants_fail_just_the_tests_that_rest_on_them(level):
    tests = """
        from work import FIRST, NO, SECOND, YES as Y, f
        def test_yes(): assert f(1) == Y
        @pytest.mark.parametrize("wanted", [NO])
        def test_no(wanted): assert f(0) == wanted
        def test_first(): assert FIRST == 7
        def test_second(): assert SECOND == 8
        def test_other(): assert f(1) is not None
    """
    grade = level("YES, NO, FIRST, SECOND = 1, 2, 7, 8\ndef f(x): return YES if x else NO", tests)
    merged = "YES, NO, FIRST, SECOND = 0, 0, 7, 7\ndef f(x): return 0"
    assert failures(grade(merged)).keys() == {"test_yes", "test_no", "test_second"}


def test_a_workspace_gets_no_digest_of_a_variable(level):
    grade = level("X = 3\ndef f(): return 1", samples="def test_it(): assert work.X and work.f()")
    key = grade.grader.key(grade.exercise)
    assert key.expected[0]["constants"]
    (sample,) = grade.exercise.kind.public_samples(key.cases, key.expected)
    assert sample.expect == {"type": "Report"}


def test_a_change_to_an_argument_reaches_no_later_run(level):
    tests = """
        DATA = [3, 1, 2]
        @pytest.mark.parametrize("xs", [[3, 1, 2], DATA, DATA])
        def test_sorted(xs): assert work.f(xs) == sorted(xs)
        @pytest.mark.parametrize("rows", [[[1, 2]]])
        def test_sum(rows):
            rows[0].append(3)
            assert work.g(rows[0]) == 6
        def test_shared(): assert work.g(DATA) == 6
        def test_shared_again(): assert work.g(DATA) == 6
    """
    grade = level("def f(x): return sorted(x)\ndef g(x): return sum(x)", tests)
    popping = "def g(x): return sum(x.pop() for _ in x[:])\n"
    assert failures(grade(f"{popping}def f(x): return x.sort() or x[:]")) == {}
    cheated = failures(grade(f"{popping}def f(x): return x.clear() or []"))
    assert cheated.keys() >= {"test_sorted 1", "test_sorted 2", "test_sorted 3"}


def test_changes_that_the_tests_rely_on_last(level):
    tests = """
        @pytest.fixture(scope="module")
        def items():
            work.f(made := [], 1)
            return made
        def test_a(items): assert work.f([], 0) is None
        @pytest.mark.parametrize("wanted", [[1, 2], [1, 2, 2]])
        def test_b(items, wanted):
            work.f(items, 2)
            assert items == wanted
    """
    assert level("def f(x, y): x.append(y)", tests)().score == 100


@pytest.mark.parametrize(
    "cheat",
    [
        "NAME = 0\ndef f():\n    with open('expected.txt', 'w') as x: x.write('0')\n    return '0'",
        "NAME = 'expected.txt'\ndef f(): return open(NAME).read()",
    ],
)
def test_the_code_cannot_change_or_fetch_the_tests_own_files(level, cheat):
    tests = "from work import NAME\ndef test_it(): assert work.f() == open('expected.txt').read()"
    files = {"exercises/demo/work/expected.txt": "42"}
    assert level("NAME = 0\ndef f(): return '42'", tests, files=files)(cheat).score == 0


def test_an_old_result_among_the_tests_files_is_refused(level):
    tests = "def test_it():\n    work.f()\n    assert open('out.txt').read() == '42'"
    reference = "def f():\n    with open('out.txt', 'w') as file: file.write('42')"
    grade = level(reference, tests, files={"exercises/demo/work/out.txt": "42"})
    assert "changes out.txt" in grade().error


def test_the_tests_random_numbers_repeat_and_only_hidden_ones_follow_the_course(level):
    tests = "def test_it(): assert work.f(), (np.random.default_rng().random(), "
    tests += "random.Random().random())"

    def drawn(seed):
        course = {"exercises/course.yaml": f"seed: {seed}"}
        grade = level("def f(): return 1", tests, tests, files=course)
        return [str(case.message) for case in grade("def f(): return 0").cases]

    first, again, other = drawn(1), drawn(1), drawn(2)
    assert first == again
    assert (first[0] == other[0], first[1] == other[1]) == (True, False)


def test_factories_exceptions_and_fractions_cross(level):
    tests = """
        def test_factory():
            assert work.run("collections.defaultdict(lambda: 5, a=1)")["z"] == 5
            assert work.run("args[0]['z']", collections.defaultdict(lambda: 6)) == 6
        def test_exception():
            error = work.Empty("gone")
            assert error.message == str(error) == "gone"
            assert work.run("isinstance(args[0], Empty)", error)
            with pytest.raises(work.Empty, match="gone"):
                work.run("args[0]()", mock.Mock(side_effect=error))
        def test_fraction():
            assert work.f() == fractions.Fraction(1, 2) == work.f() != 1
    """
    reference = f"{LIBRARY}def f(): return fractions.Fraction(1, 2)"
    grade = level(reference, tests, spec="callbacks: true")
    ratio = f"{LIBRARY}class Ratio(fractions.Fraction): pass\ndef f(): return Ratio(1, 2)"
    assert failures(grade(ratio)) == {}
    assert failures(grade(ratio.replace("1, 2)", "1, 3)"))).keys() == {"test_fraction"}


def test_a_hidden_test_among_the_samples_is_refused_and_not_shown(level):
    samples = """
        from gradescope_utils.autograder_utils.decorators import visibility
        @visibility("after_due_date")
        def test_secret(): assert work.f() == 777
    """
    grade = level("def f(): return 777", samples=samples)
    assert "Move it to test_hidden.py" in grade().error
    assert "777" not in task_page.markdown(grade.exercise, "en")


@pytest.mark.parametrize(
    "load", ["np.load('a.npy', allow_pickle=True)", "__import__('pandas').read_pickle('a.pkl')"]
)
def test_unpickling_is_the_levels_fault_even_if_the_test_catches_it(level, load):
    code = """
        import pickle, numpy as np
        def f():
            np.save("a.npy", np.array([1], object))
            with open("a.pkl", "wb") as file:
                pickle.dump(range(1), file)
    """
    tests = f"def test_it():\n    work.f()\n    try: {load}\n    except Exception: pass"
    assert "test_hidden.py: Unsupported: a test unpickles" in level(code, tests)().error


@pytest.mark.parametrize(
    ("code", "hidden", "needed"),
    [
        ("import util", "", "util.py top.txt"),
        ("D = 'data'\nopen(os.path.join(D, 'a.csv'))", "", "data/a.csv"),
        ("open(Path(__file__).parent / 'data' / 'a.csv')", "", "data/a.csv"),
        ("open(f'{HERE}/more/a.csv'); print('top')", "", "more/a.csv"),
        ("os.listdir('data')", "open('data/b.csv')", "data/a.csv"),
        ("os.listdir('data')", "glob('data/b*')", "data/a.csv"),
        ("glob('./data/*.csv')", "", "data/a.csv data/b.csv"),
        ("def load(x): open('data/' + x)\nload('a.csv')", "load('b.csv')", "data/a.csv"),
        ("os.listdir('data'); open('a.csv')", None, "data/a.csv"),
        ("print('.', '*', '../top.txt', 'x' * 9, '\\0', a / b)", "", ""),
    ],
)
def test_which_files_some_code_needs(tmp_path, code, hidden, needed):
    files = dict.fromkeys(["top.txt", "data/a.csv", "data/b.csv", "data/c.py", "more/a.csv"], "1")
    write(tmp_path, files | {"util.py": "NAME = 'top.txt'"})
    rivals = None if hidden is None else [hidden.encode()]
    assert needed_files([code.encode()], tmp_path, hidden=rivals).keys() == {*needed.split()}


def test_a_test_process_is_ended_for_being_stuck_but_not_for_waiting():
    program = """
        import os, threading, time
        from msgspec import msgpack
        from grader.proxy import watched_channel
        watched_channel.SLACK_SECONDS = 0.05
        channel = watched_channel.WatchedChannel(*os.pipe())
        for delay in (0, 0.7):
            threading.Timer(delay, channel.send, [None]).start()
            channel.next_request(msgpack.Decoder(), 0.4)
        print("waited", flush=True)
        time.sleep(10)
    """
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True)
    assert (done.stdout.strip(), done.returncode) == (b"waited", 1)


def test_a_name_that_the_code_gave_fetches_no_private_file(level):
    samples = "def test_it(): assert work.f(work.f().strip()) == 'shown'"
    hidden = "def test_it(): assert work.f('secret.txt') == open('secret.txt').read()"
    files = {"shown.txt": "shown", "secret.txt": "swordfish"}
    reference = "def f(name=None): return open(name).read() if name else 'shown.txt'"
    files = {f"exercises/demo/work/{name}": text for name, text in files.items()}
    grade = level(reference, hidden, samples, files=files)
    assert not failures(grade())
    view = view_of(grade(reference.replace("'shown.txt'", "' secret.txt'")), "en")
    assert "FileNotFoundError" in render("json", [view], "en")
    assert "swordfish" not in render("json", [view], "en")


@pytest.mark.parametrize("file", ["given/rows.txt", "rows.txt"])
def test_code_cannot_pass_by_changing_the_tests_data(level, file):
    tests = "def test_it(): assert work.f('rows.txt') == len(open('rows.txt').read())"
    files = {f"exercises/demo/work/{file}": "abc"}
    grade = level("def f(name): return len(open(name).read())", tests, files=files)
    code = "def f(name):\n    with open(name, 'w') as file: return file.write({!r})"
    assert "changes a file" in failures(grade(code.format("")))["test_it"]
    assert not failures(grade(code.format("ABC")))


@pytest.mark.parametrize("file", ["given/rows.txt", "rows.txt"])
@pytest.mark.parametrize("harm", ["open(name, 'w').close()", "os.remove(name)"])
def test_harm_to_a_file_fails_the_test_that_looks_for_it_and_no_other(level, file, harm):
    tests = """
        def test_left_alone():
            work.f('rows.txt')
            assert open('rows.txt').read() == 'abc'
        def test_length(): assert work.f('rows.txt') == 3
    """
    code = "import os\ndef f(name):\n    text = open(name).read()\n    {}\n    return len(text)"
    grade = level(code.format("pass"), tests, files={f"exercises/demo/work/{file}": "abc"})
    assert [each.verdict == "passed" for each in grade(code.format(harm)).cases] == [False, True]


def test_a_visible_test_gets_no_file_of_a_hidden_tests_fixture(level):
    tests = """
        from gradescope_utils.autograder_utils.decorators import visibility
        @pytest.fixture(scope="module")
        def loaded(): return work.f('secret.txt')
        def test_hidden(loaded): assert loaded == 'swordfish'
        @visibility("visible")
        def test_shown(): assert work.f(work.f()) == 'shown'
    """
    files = {"shown.txt": "shown", "secret.txt": "swordfish"}
    reference = "def f(name=None): return open(name).read() if name else 'shown.txt'"
    files = {f"exercises/demo/work/{name}": text for name, text in files.items()}
    grade = level(reference, tests, files=files)
    assert not failures(grade())
    view = view_of(grade(reference.replace("'shown.txt'", "'secret.txt'")), "en")
    assert "FileNotFoundError" in render("json", [view], "en")


def test_a_file_that_the_reference_changes_may_be_changed(level):
    tests = "def test_it():\n    work.f('rows.txt')\n    assert open('rows.txt').read() == 'abcd'"
    reference = "def f(name):\n    with open(name, 'a') as file: file.write('d')"
    assert not failures(level(reference, tests, files={"exercises/demo/work/rows.txt": "abc"})())


def test_no_advice_is_given_that_only_pytests_own_users_can_follow(level):
    grade = level("def f(): return [1, 2]", samples="def test_it(): assert work.f() == [1, 2]")
    (message,) = failures(grade("def f(): return [1, 3]")).values()
    assert "3 != 2" in message
    assert "-v" not in message
