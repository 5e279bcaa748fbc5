"""A returned tuple that lacks a part, or has its parts in another order."""

import ast
from itertools import combinations, permutations
from typing import Any

import numpy as np

from grader.feedback.experiments import trials_on_samples
from grader.judge.run import Run
from grader.text import Text, say
from grader.values.arrays import numeric
from grader.values.compare import is_same

MAX_PARTS = 6


def missing_part(run: Run) -> Text | None:
    pairs = [
        (x.outcome.value[0], x.expected[0]) if x.case.draws else (x.outcome.value, x.expected)
        for x in trials_on_samples(run)
        if not x.passed and x.outcome.status == "returned" and x.outcome.value is not None
    ]
    sizes = {len(want) if isinstance(want, tuple) else 0 for _, want in pairs}
    if len(sizes) != 1 or not 1 < (size := sizes.pop()) <= MAX_PARTS:
        return None
    names = _names_of_parts(run, size)
    results = [(got if isinstance(got, tuple) else (got,), want) for got, want in pairs]
    count, wanted = len(results[0][0]), ", ".join(names)
    if any(
        len(got) != count or (isinstance(got[0], list) and len(got[0]) == size)
        for got, _ in results
    ):
        return None  # a list of the right length is as good as a tuple

    def fits(order: tuple[int, ...], are_alike: Any) -> bool:
        return all(are_alike(got[n], want[x]) for got, want in results for n, x in enumerate(order))

    if count == size:
        orders = [x for x in permutations(range(size)) if fits(x, is_same)]
        if orders and orders[0] != tuple(range(size)):
            return say(
                "The parts of your result are right, but their order must be: {wanted}.",
                wanted=wanted,
            )
        return None
    first = say(
        "Return {size} things: {wanted}. Your result has {count}.",
        size=size,
        wanted=wanted,
        count=count,
    )
    for are_alike in (is_same, _has_same_shape):
        if len(kept := [x for x in combinations(range(size), count) if fits(x, are_alike)]) == 1:
            missing = ", ".join(name for n, name in enumerate(names) if n not in kept[0])
            return say("{first} It lacks {missing}.", first=first, missing=missing)
    return first


def _names_of_parts(run: Run, size: int) -> list[str]:
    """From the stub's `return` line, or else by number."""
    for function in ast.walk(run.exercise.stub.tree):
        if isinstance(function, ast.FunctionDef) and function.name in run.exercise.entries:
            match function.body[-1]:
                case ast.Return(ast.Tuple(parts)) if len(parts) == size:
                    return [f"`{ast.unparse(each)}`" for each in parts]
    return [f"[{number}]" for number in range(size)]


def _has_same_shape(one: Any, other: Any) -> bool:
    return np.shape(numeric(one)) == np.shape(numeric(other))  # type: ignore[arg-type]
