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

USUAL = (
    Setting("random inputs", "随机输入", {}, 4),
    Setting("few rows", "样本很少", {"rows": 8, "columns": 2, "classes": 2}),
    Setting("larger inputs", "较大的输入", {"rows": 45, "new_rows": 20, "columns": 5, "classes": 4}),
    Setting("two close groups", "两组相近", {"rows": 35, "new_rows": 30, "classes": 2, "spread": 1.1}),
    Setting("groups far apart", "各组相距很远", {"spread": 6}),
    Setting("two distant groups", "两组相距很远", {"classes": 2, "spread": 8, "shift": 3}),
    Setting("many rows", "样本很多", {"rows": 120, "new_rows": 30, "classes": 2}),
)
_HELD_OUT = {"rows": 90, "new_rows": 120}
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
    # Its results on rearranged inputs, each with the order in which the rows were put.
    rearranged: list[tuple[Any, np.ndarray | None]] = field(default_factory=list)


Probed = list[tuple[Setting, list[Draw]]]


def probe(bench: Bench, design: Design, seeds: Seeds, held_out: bool = False) -> Probed:
    """The settings on which the reference always gives a result. Slow code gets fewer draws."""
    settings = list(_settings(design, HELD_OUT if held_out else USUAL, bench))
    found, deadline = [], bench.seconds + SECONDS
    for number, setting in enumerate(settings):
        share = bench.seconds + (deadline - bench.seconds) / (len(settings) - number)
        draws: list[Draw] = []
        while len(draws) < max(MAX_DRAWS, setting.repeat):
            title = f"{setting.name} {len(draws) + 1}"
            if not (draw := run_draw(bench, design, setting, *seeds(title))):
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
        Setting(f"{name} is {value}", f"{name} 为 {value}", {**table[0].changes, name: value})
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
            yield Setting(name, zh, changes, setting.repeat if design.knobs else 12)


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
        and re.search(r"(?<!_)(points|groups|targets|guesses|rows(?! //))", recipe.code)
    ]
    if len(lengths := {len(inputs.args[name]) for name in by_row}) == 1:
        order = np.arange(lengths.pop())[::-1]
        turned = {name: inputs.args[name][::-1] for name in by_row}
        value = bench.run(replace(inputs, args={**inputs.args, **turned}), draw.seed).value
        draw.rearranged.append((value, order))
    if design.truth and design.args and not design.predicts_numbers:
        draw.rearranged.append((_with_labels_swapped(bench, design, draw), None))
    return draw


def _with_labels_swapped(bench: Bench, design: Design, draw: Draw) -> Any:
    """A model's predictions with the labels and the columns reversed, in the first labels."""
    args, truth = dict(draw.inputs.args), np.asarray(draw.inputs.secret["truth"])
    total = truth.min() + truth.max()
    for name, recipe in design.args.items():
        array = as_numbers(args[name])
        if array is not None and (recipe.is_label or recipe.form == "matrix"):
            changed = total - array if recipe.is_label else array[:, ::-1]
            args[name] = changed.tolist() if recipe.is_list else changed
    value = as_numbers(bench.run(replace(draw.inputs, args=args), draw.seed).value)
    return None if value is None else total - value
