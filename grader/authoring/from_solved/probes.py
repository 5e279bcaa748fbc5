"""Running the reference on each candidate case, and again in ways that should change nothing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design, Setting
from grader.authoring.from_solved.results import as_numbers, is_finite
from grader.course.declare import Inputs

MAX_DRAWS = 6
SECONDS = 2.5  # of the solved code's own time, for all of one design's probes
SLOW_SECONDS = 0.03  # A setting that takes this long, and far longer than the first, is dropped.

USUAL = (
    Setting("random inputs", "随机输入", {}, 4),
    Setting("few rows", "样本很少", {"rows": 8, "columns": 2, "classes": 2}),
    Setting(
        "larger inputs", "较大的输入", {"rows": 45, "new_rows": 20, "columns": 5, "classes": 4}
    ),
    Setting(
        "two close groups", "两组相近", {"rows": 35, "new_rows": 30, "classes": 2, "spread": 1.1}
    ),
    Setting("groups far apart", "各组相距很远", {"spread": 6}),
    Setting("small values", "数值很小", {"spread": 0.15, "noise": 0.1}),
    Setting("two distant groups", "两组相距很远", {"classes": 2, "spread": 8, "shift": 3}),
    Setting("many queries", "查询很多", {"rows": 50, "new_rows": 150, "columns": 4, "spread": 1.2}),
    Setting("many rows", "样本很多", {"rows": 100, "new_rows": 150, "classes": 2, "spread": 1.1}),
)
_HELD_OUT = {"rows": 80, "new_rows": 100}
# For a model that is judged by how well it predicts.
HELD_OUT = (
    Setting("held out data", "留出的数据", {**_HELD_OUT, "columns": 4, "spread": 3}),
    Setting("many weak columns", "许多弱特征", {**_HELD_OUT, "columns": 8, "spread": 1.9}, 2),
    Setting("away from the origin", "远离原点", {**_HELD_OUT, "spread": 4, "shift": 4}, 2),
    Setting("groups far apart", "各组相距很远", {**_HELD_OUT, "classes": 2, "spread": 6}, 2),
)

# Given a hidden case's title, the seeds of its inputs and of the code's own random numbers.
Seeds = Callable[[str], tuple[int, int]]


@dataclass
class Draw:
    """One candidate case, with the reference's result."""

    inputs: Inputs
    seed: int
    value: Any
    seconds: float
    reseeded: list[Any] = field(default_factory=list)  # its results with other random numbers
    reversed: list[Any] = field(default_factory=list)  # with the rows in the opposite order
    relabelled: list[Any] = field(default_factory=list)  # with the labels' names swapped


Probed = list[tuple[Setting, list[Draw]]]


def probe(bench: Bench, design: Design, seeds: Seeds, held_out: bool = False) -> Probed:
    """The settings on which the reference always gives a result. Slow code gets fewer draws."""
    settings = list(_settings(design, HELD_OUT if held_out else USUAL, bench))
    found: Probed = []
    deadline = bench.seconds + SECONDS
    for number, setting in enumerate(settings):
        share = bench.seconds + (deadline - bench.seconds) / (len(settings) - number)
        draws: list[Draw] = []
        while len(draws) < max(MAX_DRAWS, setting.repeat):
            title = f"{setting.name} {len(draws) + 1}"
            if not (draw := run_draw(bench, design, setting, *seeds(title))):
                draws = []
                break
            if found[1:] and draw.seconds > max(SLOW_SECONDS, 3 * found[0][1][0].seconds):
                draws = []
                break
            draws.append(draw if held_out else run_again(bench, design, draw))
            if len(draws) >= 2 and bench.seconds > share:
                break
        if draws:
            found.append((replace(setting, repeat=min(setting.repeat, len(draws))), draws))
        if len(found) > 1 and bench.seconds > deadline:
            break
    return found


def _settings(design: Design, table: tuple[Setting, ...], bench: Bench) -> Iterator[Setting]:
    """Those that differ for this design, with a case for each option of an argument."""
    options = [
        Setting(f"{name} is {value}", f"{name} 为 {value}", {**table[0].changes, name: value}, 2)
        for name, recipe in design.args.items()
        for value in recipe.options
    ]
    has_several = len(bench.derived.entries + bench.derived.helpers) > 1
    seen = []
    for setting in (table[0], *options, *table[1:]):
        if (changes := design.changes_of(setting)) not in seen:
            seen.append(changes)
            name = re.sub(r"[\W_]+", " ", f"{design.name} " * has_several + setting.name).strip()
            zh = f"{design.name} " * has_several + setting.zh
            # With no sizes to vary, it takes more draws to reach every branch.
            is_only = not design.knobs and setting is table[0]
            yield Setting(name, zh, changes, 12 if is_only else setting.repeat)


def run_draw(
    bench: Bench, design: Design, setting: Setting, inputs_seed: int, seed: int
) -> Draw | None:
    try:
        inputs = design.draw(setting, inputs_seed, bench.derived.data)
    except ValueError:  # The sizes do not suit the recipes.
        return None
    return run_inputs(bench, design, inputs, seed)


def run_inputs(bench: Bench, design: Design, inputs: Inputs, seed: int) -> Draw | None:
    outcome = bench.run(inputs, seed, design.output)
    is_result = outcome.status == "returned" and is_finite(outcome.value)
    return Draw(inputs, seed, outcome.value, outcome.seconds) if is_result else None


def run_again(bench: Bench, design: Design, draw: Draw) -> Draw:
    """A result that changes with the rows' order, or with the labels' names, rests on a tie."""
    inputs, code = draw.inputs, bench.derived.reference
    if re.search(r"random|sklearn|\.sample\(", code):
        draw.reseeded = [bench.run(inputs, seed, design.output).value for seed in (1, 2)]
    by_row = [
        name
        for name, recipe in design.args.items()
        if recipe.form in ("vector", "matrix")
        and re.search(r"(?<!_)(points|codes|groups|targets|guesses|rows(?! //))", recipe.code)
    ]
    lengths = {len(inputs.args[name]) for name in by_row}
    if len(lengths) == 1 and ".backward(" not in design.call:  # A gradient belongs to its row.
        turned = {name: inputs.args[name][::-1] for name in by_row}
        args = {**inputs.args, **turned}
        draw.reversed = [bench.run(replace(inputs, args=args), draw.seed).value]
    labels = [name for name, x in design.args.items() if x.is_label and "groups" in x.code]
    has_data = any(each.form == "matrix" for each in design.args.values())
    if labels and has_data and (design.truth or not design.has_two_classes):
        draw.relabelled = [_with_labels_swapped(bench, design, draw, labels)]
    return draw


def _with_labels_swapped(bench: Bench, design: Design, draw: Draw, labels: list[str]) -> Any:
    """A model also gets its columns reversed, and its predictions are given the first labels."""
    args = dict(draw.inputs.args)
    total = np.min(args[labels[0]]) + np.max(args[labels[0]])
    for name, recipe in design.args.items():
        array = as_numbers(args[name])
        if array is not None and (name in labels or (design.truth and array.ndim == 2)):
            changed = total - array if name in labels else array[:, ::-1]
            args[name] = changed.tolist() if recipe.is_list else changed
    value = bench.run(replace(draw.inputs, args=args), draw.seed).value
    return total - as_numbers(value) if design.truth and as_numbers(value) is not None else value
