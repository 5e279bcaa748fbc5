"""Trying recipes on the reference, the likeliest first, until it gives real results."""

import heapq
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import IntEnum
from itertools import islice
from typing import Any

import numpy as np

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.data_files import resampled
from grader.authoring.from_solved.design import Design, Setting
from grader.authoring.from_solved.evidence import ranked
from grader.authoring.from_solved.recipe import Recipe
from grader.authoring.from_solved.results import fit_of, is_finite, is_flat, is_same
from grader.authoring.from_solved.targets import Target
from grader.authoring.solved_file import Derived

MAX_DESIGNS = 1200
MAX_SECONDS = 4.0  # of the solved code's own time, for one target
MAX_RIVALS = 3
RIVAL_MARGIN = 1.05  # A design that is less likely by more than this is no rival of the best.
GUESS_COST = 4.0  # One that is less likely than the first by this much is only a guess.
PATIENCE = 40  # designs that run but give poor results, after which the best of them is taken
DRAWS = 5
# Some code needs more rows to see every value, or is written for points in the plane.
_SIZES: tuple[dict[str, object], ...] = ({}, {"rows": 60, "columns": 2, "classes": 2})
_EASY = Setting("", "", {"spread": 4.0, "rows": 40})


class Quality(IntEnum):
    FAILS = 0
    CONSTANT = 1
    POOR = 2  # Its results vary, but many are flat, or its predictions are no good.
    GOOD = 3


def designs_for(
    target: Target, tried: Mapping[str, Any], derived: Derived
) -> Iterator[tuple[float, Design]]:
    """Every choice of recipes, each with how much less likely it is than the first."""
    if not target.parameters:  # Then only the files that it reads can vary.
        yield from ((0, x) for x in resampled(Design(target.name, target.calls(())[0]), derived))
    choices = [ranked(each, target, tried, derived) for each in target.parameters]
    start = (0,) * len(choices)
    queue, seen = [(0.0, start)], {start}
    while queue:
        cost, places = heapq.heappop(queue)
        recipes = [each[place][1] for each, place in zip(choices, places, strict=True)]
        args = {p.variable: x for p, x in zip(target.parameters, recipes, strict=True) if x.code}
        labels = [
            x.code for x in args.values() if x.is_label and not re.search("new_|val_", x.code)
        ]
        has_test_set = any("new_" in x.code and not x.is_label for x in args.values())
        truth = re.sub("groups|targets", r"new_\g<0>", labels[0]) if labels and has_test_set else ""
        sizes = _stated_sizes(target, args)
        for call in target.calls(args):
            design = Design(target.name, call, args, truth=truth)
            yield cost, replace(design, sizes=sizes, fixed_sizes=frozenset(sizes))
        for n, (each, place) in enumerate(zip(choices, places, strict=True)):
            further = (*places[:n], place + 1, *places[n + 1 :])
            if place + 1 < len(each) and further not in seen:
                seen.add(further)
                heapq.heappush(queue, (cost + each[place][0] - each[place + 1][0], further))


def _stated_sizes(target: Target, args: Mapping[str, Recipe]) -> dict[str, object]:
    """Those that a description fixes, as `shape (m, 2)` does."""
    sizes: dict[str, object] = {}
    for each in target.parameters:
        stated = re.search(r"shape\W+(?:\w+, ?)?([2-9]),?\)", each.description)
        code = args[each.variable].code if each.variable in args else ""
        if stated and (found := re.search("points|codes|columns|classes", code)):
            sizes["classes" if found[0] == "classes" else "columns"] = int(stated[1])
    return sizes


def search(bench: Bench, designs: Iterable[tuple[float, Design]]) -> list[Design]:
    """The likeliest design of the best quality, and then its rivals. None if nothing runs."""
    found: list[tuple[Quality, float, Design]] = []
    deadline = bench.seconds + MAX_SECONDS
    for number, (cost, design) in enumerate(islice(designs, MAX_DESIGNS)):
        good = [each for each in found if each[0] == Quality.GOOD]
        if good and (cost > good[0][1] + RIVAL_MARGIN or len(good) >= MAX_RIVALS):
            break
        if bench.seconds > deadline or len(found) > PATIENCE or _cannot_load(bench):
            break
        if any(_is_variant(design, other) for _, _, other in good):
            continue
        for sizes in _SIZES if number < 60 else _SIZES[:1]:
            quality, tried = _tried(bench, replace(design, sizes={**sizes, **design.sizes}))
            found += [(quality, cost, tried)] if quality else []
            if quality == Quality.GOOD:
                break
    best = max((quality for quality, _, _ in found), default=Quality.FAILS)
    chosen = [_with_doubt(design, cost) for quality, cost, design in found if quality == best]
    if best == Quality.GOOD or not chosen:
        return chosen
    problem = "the same result" if best == Quality.CONSTANT else "poor results"
    note = f"{chosen[0].name} gave {problem} on every kind of input tried. Check its inputs."
    return [replace(chosen[0], notes=(*chosen[0].notes, note))]


def _with_doubt(design: Design, cost: float) -> Design:
    note = f"The likeliest inputs did not suit {design.name}, so those in hidden.py are a guess."
    is_guess = design.call and cost >= GUESS_COST
    return replace(design, notes=(*design.notes, note)) if is_guess else design


def _cannot_load(bench: Bench) -> bool:
    return any(error.startswith("ModuleNotFoundError") for error in bench.errors)


def _is_variant(one: Design, other: Design) -> bool:
    """Whether they differ only in what mutants must not decide: lists, labels or single numbers."""

    def arrays(design: Design) -> list[object]:
        recipes = [x for x in design.args.values() if x.form in ("matrix", "images")]
        return [design.stdin, *(x.about.removesuffix(", as a list") for x in recipes)]

    return arrays(one) == arrays(other)


def _tried(bench: Bench, design: Design) -> tuple[Quality, Design]:
    """The design comes back without its `truth` if its results are no predictions."""
    values, flat = [], 0
    for seed in range(DRAWS):
        inputs = design.draw(Setting("", ""), seed, bench.derived.data)
        outcome = bench.run(inputs, seed, design.output)
        if outcome.status != "returned":
            where = f" (in {outcome.frames[-1].function})" if outcome.frames else ""
            bench.errors[(outcome.error or outcome.status).partition("\n")[0] + where] += 1
            return Quality.FAILS, design
        if not is_finite(outcome.value):
            bench.errors["the result was None, NaN or huge"] += 1
            return Quality.FAILS, design
        values.append(outcome.value)
        flat += is_flat(outcome.value, inputs)
        if seed and outcome.seconds > 0.1:
            break
    if all(is_same(each, values[0]) for each in values[1:]):
        return Quality.CONSTANT, design
    is_poor = flat > len(values) / 2
    if design.truth:
        inputs = design.draw(_EASY, 0, bench.derived.data)
        value = bench.run(inputs, 0, design.output).value
        fit = fit_of(value, inputs.secret["truth"], design.predicts_numbers)
        has_one_each = np.iterable(value) and len(list(value)) == len(inputs.secret["truth"])
        is_poor |= "predict(" in design.call and not has_one_each and not isinstance(value, tuple)
        is_poor |= fit is not None and fit < 0.75
        design = design if fit is not None else replace(design, truth="")
    return Quality.POOR if is_poor else Quality.GOOD, design
