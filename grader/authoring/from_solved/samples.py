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
_SIZES = (
    {"rows": 6, "new_rows": 3, "columns": 2, "classes": 2, "spread": 3},
    {"rows": 12, "new_rows": 4, "columns": 3, "classes": 2, "spread": 5},
    {"rows": 30, "new_rows": 6, "classes": 2, "spread": 6},
    {},
)


def find_sample(bench: Bench, design: Design, id: str, number: int) -> Draw | None:
    """The level's sample of this number. Its random numbers owe nothing to the course's seed."""
    found, deadline = list[tuple[int, Draw]](), bench.seconds + SECONDS
    for attempt in range(TRIES * len(_SIZES)):
        try:
            sizes = Setting("", "", _SIZES[attempt // TRIES])
            drawn = design.draw(sizes, attempt, bench.derived.data)
            files = {k: v if isinstance(v, str) else v.decode() for k, v in drawn.files.items()}
        except ValueError:  # The sizes do not suit the recipes, or a file is not text.
            continue
        args = {name: _short(value) for name, value in drawn.args.items()}
        inputs = replace(drawn, args=args, files=files)
        if draw := run_inputs(bench, design, inputs, seed_for("sample", id, number) % 2**63):
            found.append((_faults(bench, design, draw), replace(draw, inputs=replace(inputs, secret={}))))
            if not found[-1][0] or bench.seconds > deadline:
                break
    faults, best = min(found, key=lambda pair: pair[0], default=(0, None))
    return best if faults < 100 else None


def _faults(bench: Bench, design: Design, draw: Draw) -> int:
    """From 100 up, a right answer might fail it. Below that, it is only less instructive."""
    value, inputs = draw.value, replace(draw.inputs, secret={})
    run_again(bench, replace(design, truth=""), draw)
    if not all(accepts(design, each, value, inputs) for each in (value, *draw.reseeded)):
        return 100
    if design.truth:
        return 10 * ((fit_of(value, draw.inputs.secret["truth"], design.predicts_numbers) or 0) < 0.95)
    parts = value if isinstance(value, tuple) else (value,)
    is_plain = [as_numbers(x) is not None and not np.ndim(x) and x in (0, 1) for x in parts]
    has_ties = not any(note.startswith("The result of") for note in design.notes) and not all(
        accepts(design, other, value, inputs)
        or (np.iterable(other) and isinstance(other, list | np.ndarray) and accepts(design, other[::-1], value, inputs))
        for other, _ in draw.rearranged
    )
    return 2 * sum(is_flat(part, inputs) for part in parts) + sum(is_plain) + has_ties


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
