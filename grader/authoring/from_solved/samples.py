"""A sample that is small enough to work by hand, yet shows what the code does."""

from dataclasses import replace
from typing import Any

import numpy as np

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design, Setting
from grader.authoring.from_solved.judging import accepts
from grader.authoring.from_solved.probes import Draw, run_again, run_inputs
from grader.authoring.from_solved.results import as_numbers, fit_of, is_flat
from grader.course.cases import seed_for

TRIES = 5  # of each size
SECONDS = 1.0  # of the solved code's own time, after which any sample that runs will do
UNFAIR = 100  # the faults of a sample that a right answer might fail
_SIZES: tuple[dict[str, object], ...] = (
    {"rows": 6, "new_rows": 3, "columns": 2, "classes": 2, "spread": 3},
    {"rows": 12, "new_rows": 4, "columns": 3, "classes": 2, "spread": 5},
    {"rows": 24, "new_rows": 4, "classes": 2, "spread": 7},
    {"rows": 48, "classes": 2, "spread": 7},
    {},
)


def find_sample(bench: Bench, design: Design, id: str, number: int) -> Draw | None:
    """The level's sample of this number. Its random numbers owe nothing to the course's seed."""
    found, deadline = list[tuple[int, Draw]](), bench.seconds + SECONDS
    # A model of the student's own choosing may need more than a few rows.
    for attempt in range(TRIES * 2 * bool(design.truth), TRIES * len(_SIZES)):
        try:
            sizes = Setting("", "", _SIZES[attempt // TRIES])
            drawn = design.draw(sizes, attempt, bench.derived.data)
            files = {k: v if isinstance(v, str) else v.decode() for k, v in drawn.files.items()}
        except ValueError:  # The sizes do not suit the recipes, or a file is not text.
            continue
        args = {name: _short(value) for name, value in drawn.args.items()}
        inputs = replace(drawn, args=args, files=files)
        if draw := run_inputs(bench, design, inputs, seed_for("sample", id, number) % 2**63):
            found.append(
                (_faults(bench, design, draw), replace(draw, inputs=replace(inputs, secret={})))
            )
            if not found[-1][0] or bench.seconds > deadline:
                break
    faults, best = min(found, key=lambda pair: pair[0], default=(0, None))
    return best if faults < UNFAIR else None


def _faults(bench: Bench, design: Design, draw: Draw) -> int:
    """How much less instructive it is than it might be, or UNFAIR."""
    value, inputs = draw.value, replace(draw.inputs, secret={})
    run_again(bench, replace(design, truth=""), draw)

    def agrees(other: Any) -> bool:
        return accepts(design, other, value, inputs)

    if not all(map(agrees, (value, *draw.reseeded))):
        return UNFAIR
    if design.truth:
        fit = fit_of(value, draw.inputs.secret["truth"], design.predicts_numbers)
        return int(10 * (1.04 - max(fit or 0, 0)))
    parts = value if isinstance(value, tuple) else (value,)
    is_trivial = [np.isscalar(part) and part in (0, 1) for part in parts]
    has_ties = not design.notes and any(
        not agrees(other) and not (isinstance(other, list | np.ndarray) and agrees(other[::-1]))
        for other in draw.reversed
    )
    return 2 * (sum(is_flat(part, inputs) for part in parts) + has_ties) + sum(is_trivial)


def _short(value: Any) -> Any:
    """Measurements keep one decimal. Numbers within 1 may be shares, and keep three."""
    array = as_numbers(value) if isinstance(value, list | np.ndarray) else None
    if array is None or array.dtype.kind != "f":
        return value
    array = array.round(3 if np.all((array >= 0) & (array <= 1)) else 1) + 0.0
    return array.tolist() if isinstance(value, list) else array


def as_shown(value: Any) -> Any:
    """With seven significant digits, which is well within the level's tolerance."""
    if isinstance(value, list | tuple):
        return type(value)(map(as_shown, value))
    if isinstance(value, dict):
        return {key: as_shown(each) for key, each in value.items()}
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.reshape(as_shown(value.ravel().tolist()), value.shape)
    return float(f"{value:.7g}") if isinstance(value, float) else value
