"""`verify` does not call a level sound if it can be passed without being solved."""

import pytest
from support import BEGIN, END, HIDDEN, SPEC, STUB, answer, make_course

from grader.authoring.soundness import verify
from grader.course.course import Course

BARE = "title: T\nentry: total\n"
PROGRAM = f"{BEGIN}\n\n{END}\n"
CHECKED = HIDDEN + "from grader import check\n@check\ndef lax({}):\n    return {}\n"
TWO = STUB + STUB.replace("total", "other").partition("np\n")[2]
CHEATS = {
    "one sample": (dict(hidden=None), "every case is passed by an answer that always gives 3"),
    "hidden cases all alike": (
        dict(spec=BARE + "samples: [{args: {x: [1]}}]", reference=answer("result = sum(x) > 100")),
        "every hidden case is passed by an answer that always gives True",
    ),
    "lax check": (dict(hidden=CHECKED.format("got", "got > 0")), "make the check stricter"),
    "echo": (
        dict(spec=BARE, reference=answer("result = np.abs(x)")),
        "only gives back its argument `x`",
    ),
    "echo in each draw": (
        dict(spec=BARE + "draws: 2", reference=answer("result = np.abs(x)")),
        "only gives back its argument `x`",
    ),
    "the commonest label": (
        dict(
            spec=BARE + "samples: [{args: {x: !array [1.0]}}]\nscoring: all-or-nothing",
            reference=answer("result = np.sign(x)"),
        ),
        "fills its result with 1",
    ),
    "a constant for each function": (
        dict(
            spec="title: T\nentry: [total, other]\nsamples:\n"
            "  - {call: 'total([1])'}\n  - {call: 'other([2])'}",
            stub=TWO,
            hidden=None,
        ),
        "always gives 1, or always gives 2",
    ),
    "comparing in the call": (
        dict(spec=BARE + "call: |\n  assert abs(total(x) - x.sum()) < 1e-6\n  x.max()"),
        "an object that is equal to everything",
    ),
    "a program that repeats its input": (
        dict(
            spec="title: T\nkind: program\nsamples: [{stdin: a}, {stdin: b}]",
            stub=PROGRAM,
            reference=f"{BEGIN}\nprint(input().lower())\n{END}\n",
            hidden=None,
        ),
        "only gives back its input",
    ),
    "any file": (
        dict(
            spec=BARE,
            reference=answer("open('out', 'w').write(str(x))\nresult = None"),
            hidden=CHECKED.format("written", "'out' in written"),
        ),
        "always does what is right for",
    ),
}


def problems(root, sandbox):
    course = Course(root)
    every = verify(course, list(course.exercises.values()), sandbox, 0, False)
    return "\n".join(problem for findings in every for problem in findings.problems)


@pytest.mark.parametrize("name", CHEATS)
def test_a_level_that_a_cheat_passes_is_not_sound(tmp_path, sandbox, name):
    files, words = CHEATS[name]
    assert words in problems(make_course(tmp_path, **files), sandbox)


def test_a_single_hidden_case_that_differs_from_the_sample_is_enough(tmp_path, sandbox):
    make_course(tmp_path, hidden=HIDDEN.replace("repeat=2", "repeat=1"))
    assert not problems(tmp_path, sandbox)


def test_a_stub_may_hand_out_the_answers_that_it_builds_on(tmp_path, sandbox):
    stub = STUB.replace("total", "first")
    make_course(tmp_path, "demo/first", SPEC.replace("total", "first"), stub)
    later = STUB + "def first(x, scale=1):\n    return np.sum(x) * scale\n"
    assert "`builds_on: [demo/first]`" in problems(make_course(tmp_path, stub=later), sandbox)
    make_course(tmp_path, stub=later, spec=SPEC + "builds_on: [demo/first]")
    assert not problems(tmp_path, sandbox)
    make_course(tmp_path, spec=SPEC + "builds_on: [first]")
    assert "no other level; did you mean demo/first?" in problems(tmp_path, sandbox)


EDGES = (
    HIDDEN
    + """
@case(edge=True, repeat=5)
def no_values(rng):
    return dict(x=rng.random(0), scale=2)

@case(edge=True, weight=3)
def negative_values(rng):
    return dict(x=-rng.random(3), scale=2)
"""
)


@pytest.mark.parametrize(
    ("body", "score"),
    [("result = sum(x) * scale if len(x) else 9", 90), ("result = abs(sum(x)) * scale", 70)],
)
def test_the_edges_share_two_fifths_of_the_points_by_weight(grade, body, score):
    assert grade(answer(body), hidden=EDGES).score == score


@pytest.mark.parametrize(
    ("hidden", "remarks"),
    [(HIDDEN, []), (EDGES, ["An answer that always gives 0 earns 10% of the points."])],
)
def test_a_guess_that_earns_points_is_remarked_on(tmp_path, sandbox, hidden, remarks):
    course = Course(make_course(tmp_path, hidden=hidden))
    (findings,) = verify(course, [course.one("total")], sandbox, 0, False)
    assert (findings.problems, findings.remarks) == ([], remarks)
