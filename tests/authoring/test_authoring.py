"""Verifying, mutating and scaffolding."""

import pytest
from support import (
    BEGIN,
    END,
    HIDDEN,
    RIGHT,
    ROOT,
    SPEC,
    STUB,
    answer,
    make_course,
    run_grade,
    write,
)

from grader.authoring.mutants import mutants
from grader.authoring.scaffold import copy_course, new_exercise
from grader.authoring.soundness import verify
from grader.course.cases import hidden_cases
from grader.course.course import Course
from grader.errors import GraderError


@pytest.fixture
def problems(sandbox):
    def found(root, seeds=0, mutate=False, only=None):
        course = Course(root)
        exercises = course.select([only]) if only else list(course.exercises.values())
        every = verify(course, exercises, sandbox, seeds, mutate)
        return "\n".join(problem for findings in every for problem in findings.problems)

    return found


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (dict(reference=answer(RIGHT).replace("return result", "return +result")), "drifted"),
        (dict(reference="def total(y, scale=1):\n    return sum(y) * scale"), "drifted"),
        (
            dict(
                spec=SPEC.replace("expect: 3", "expect: -3"),
                hidden="from grader import check\ncheck(positive := lambda got: got > 0)",
            ),
            "the check refuses",
        ),
        (dict(spec=SPEC.replace("Total", "{en: T, zh: 和}") + "hints: [Add.]"), "hint 1 needs"),
        (dict(spec="title: T\nentry: total", reference=answer("result = None")), "returns nothing"),
        (
            dict(hidden=HIDDEN.replace("rng.", "__import__('numpy').random.default_rng().")),
            "differs from run to run",
        ),
        (
            dict(stub=STUB + STUB.replace("total", "idle").partition("np\n")[2]),
            "no case runs the block in idle",
        ),
        (
            dict(
                reference=answer(
                    "from time import process_time as now\nend = now() + 0.15\n"
                    f"while now() < end: pass\n{RIGHT}"
                )
            ),
            "fifth of the time limit",
        ),
    ],
)
def test_faults_that_no_verdict_shows(tmp_path, problems, files, words):
    assert words in problems(make_course(tmp_path, **files))


def test_a_generator_that_forgets_rng_still_repeats(tmp_path, problems):
    hidden = "import numpy as np\n" + HIDDEN.replace("rng.", "np.random.")
    assert not problems(make_course(tmp_path, hidden=hidden))


def test_a_course_can_demand_translations(tmp_path, problems):
    write(make_course(tmp_path), {"exercises/course.yaml": "languages: [en, zh]"})
    write(
        tmp_path, {"solutions/demo/total/wrong/a.py": "# mistake: Zero.\n" + answer("result = 0")}
    )
    found = problems(tmp_path)
    for words in ("the title", "task.zh.md", "stub.zh.py", "mistake.zh", "random_values"):
        assert words in found


@pytest.mark.parametrize(
    "helper",
    [
        "def spread(w):\n    return np.sqrt(((w - w.mean()) ** 2).sum())\n",
        "def norm(v):\n    return np.linalg.norm(v - v.mean())\n",
    ],
    ids=["renamed", "rewritten"],
)
def test_a_stub_may_not_hold_another_levels_answer(tmp_path, problems, helper):
    stub = f"import numpy as np\ndef norm(x):\n    {BEGIN}\n\n    {END}\n    return result\n"
    reference = answer("result = np.sqrt(((x - x.mean()) ** 2).sum())", stub)
    spec = "title: N\nentry: norm\nsamples: [{args: {x: !array [1.0]}}, {args: {x: !array [1, 3]}}]"
    make_course(tmp_path, "demo/norm", spec, stub, None, reference)
    assert not problems(make_course(tmp_path))
    assert "the answer to demo/norm" in problems(make_course(tmp_path, stub=STUB + helper))


def test_other_seeds_expose_a_verdict_that_was_luck(tmp_path, problems):
    lucky = HIDDEN.replace("repeat=2", "repeat=1")
    make_course(tmp_path, hidden=lucky)
    course = Course(tmp_path)
    first = float(hidden_cases(course.one("total"))[0].args["x"][0])
    write(tmp_path, {"solutions/demo/total/wrong/a.py": answer(f"{RIGHT} + (x[0] == {first})")})
    assert not problems(tmp_path)
    assert "with seed 2, " in problems(tmp_path, seeds=2)


def test_mutants_cover_operators_constants_axes_slices_and_extremes():
    labels = {m.label for m in mutants(answer("result = x[:k].sum(axis=1).argmin() + 2"))}
    for changed in (".argmax()", "axis=0", "x[:k + 1]", "x[1:k]", "- 2", "+ 3", ".mean("):
        assert any(changed in label.partition(" -> ")[2] for label in labels), changed
    assert not any("scale" in label for label in labels)  # outside the block


def test_a_survivor_is_listed_until_it_is_caught_or_explained(tmp_path, problems):
    label = "np.sum(x) * scale -> np.sum(x) / scale"
    make_course(tmp_path, hidden=HIDDEN.replace("scale=2", "scale=1"))
    assert problems(tmp_path, mutate=True).endswith(f"no case catches: {label}")
    write(tmp_path, {"solutions/demo/total/equivalent.yaml": f'"{label}": The scale is always 1.'})
    assert not problems(tmp_path, mutate=True)
    write(tmp_path, {"solutions/demo/total/equivalent.yaml": "gone -> away: Old."})
    assert "no such mutant" in problems(make_course(tmp_path), mutate=True)


SOLVED = {
    "markers": "import numpy as np\ndef near(i, k, x, y):\n    '''最近'''\n     ### begin ###\n"
    "    secret = np.argsort(((x - x[i]) ** 2).sum(axis=1))\n    ### end ###\n"
    "    return y[secret[1:k + 1]]\nprint(near(0, 1, np.eye(2), np.arange(2)), 'trial')\n",
    "no markers": "def helper(v):\n    return v * 2\n"
    "def double(x):\n    return helper(x)  # secret\n",
    "two functions": "".join(
        f"def {name}(x):\n    {BEGIN}\n    return x.{name}()  # secret\n    {END}\n"
        for name in ("min", "max")
    ),
    "beside a main": "def words(text):\n    return text.split()  # secret\n"
    "def main():\n    words('a')\nmain()\n",
    "program": f"def add(a, b):\n    {BEGIN}\n    return a + b  # secret\n    {END}\n"
    "a, b = map(int, input().split())\nprint(add(a, b))\n",
    "class": "class Mean:\n    def fit(self, x):\n        self.secret = x.mean()\n"
    "    def predict(self, x):\n        return x - self.secret\n",
}


@pytest.mark.parametrize("name", SOLVED)
def test_a_solved_file_becomes_a_level_that_verifies(tmp_path, sandbox, problems, name):
    write(tmp_path, {"solved.py": SOLVED[name].replace("\n", "\r\n").encode("gbk")})
    new_exercise(tmp_path, "mine/first", tmp_path / "solved.py", sandbox)
    stub = (tmp_path / "exercises/mine/first/stub.py").read_text(encoding="utf-8")
    assert BEGIN in stub
    assert "trial" not in stub
    assert "secret =" not in stub
    assert "# secret" not in stub
    assert not problems(tmp_path)


def test_a_private_copy_has_its_own_seed_and_takes_new_levels(tmp_path, sandbox, problems):
    for name in "ab":
        copy_course(tmp_path / name)
    assert len({Course(root).spec.seed for root in (tmp_path / "a", tmp_path / "b", ROOT)}) == 3
    new_exercise(tmp_path / "a", "knn/mine", None, sandbox)
    assert not problems(tmp_path / "a", only="knn/mine")
    with pytest.raises(GraderError, match="already there"):
        new_exercise(tmp_path / "a", "knn/topK", None, sandbox)


def test_new_then_verify_in_an_empty_folder(tmp_path):
    assert run_grade("new", "../out", cwd=tmp_path).returncode == 2
    assert run_grade("new", "basics/total", cwd=tmp_path).returncode == 0
    done = run_grade("verify", "--seeds", "2", "--mutate", cwd=tmp_path)
    assert done.returncode == 0
    assert "1 of 1 mutants are caught" in done.stdout
