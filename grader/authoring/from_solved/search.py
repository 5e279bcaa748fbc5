"""Trying recipes on the reference, the likeliest first, until it gives real results."""

import heapq
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import IntEnum
from itertools import islice
from typing import Any

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design, Setting
from grader.authoring.from_solved.evidence import ranked
from grader.authoring.from_solved.results import fit_of, is_finite, is_flat, is_same
from grader.authoring.from_solved.targets import Target

MAX_DESIGNS = 1200
MAX_SECONDS = 4.0  # of the solved code's own time, for one target
MAX_RIVALS = 3
RIVAL_MARGIN = 1.5  # A design that is less likely by more than this is no rival of the best.
PATIENCE = 25  # designs that run but give poor results, after which the best of them is taken
DRAWS = 5
# Some code needs more rows to see every value, or is written for points in the plane.
_SIZES: tuple[dict[str, object], ...] = ({}, {"rows": 80, "columns": 2, "classes": 2})
_EASY = Setting("", "", {"spread": 4.0, "rows": 40})


class Quality(IntEnum):
    FAILS = 0
    CONSTANT = 1
    POOR = 2  # Its results vary, but many are flat, or its predictions are no good.
    GOOD = 3


def designs_for(target: Target, tried: Mapping[str, Any]) -> Iterator[tuple[float, Design]]:
    """Every choice of recipes, each with how much less likely it is than the first."""
    choices = [ranked(each, target, tried) for each in target.parameters]
    start = (0,) * len(choices)
    queue, seen = [(0.0, start)], {start}
    while queue:
        cost, places = heapq.heappop(queue)
        recipes = [each[place][1] for each, place in zip(choices, places, strict=True)]
        args = {p.variable: x for p, x in zip(target.parameters, recipes, strict=True) if x.code}
        labels = [x.code for x in args.values() if x.is_label and "new_" not in x.code]
        has_test_set = any("new_" in x.code and not x.is_label for x in args.values())
        truth = re.sub("groups|targets", r"new_\g<0>", labels[0]) if labels and has_test_set else ""
        for call in target.calls(args):
            yield cost, Design(target.name, call, args, truth=truth)
        for n, (each, place) in enumerate(zip(choices, places, strict=True)):
            further = (*places[:n], place + 1, *places[n + 1 :])
            if place + 1 < len(each) and further not in seen:
                seen.add(further)
                heapq.heappush(queue, (cost + each[place][0] - each[place + 1][0], further))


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
            if quality:
                found.append((quality, cost, tried))
                break
    best = max((quality for quality, _, _ in found), default=Quality.FAILS)
    chosen = [design for quality, _, design in found if quality == best]
    if best == Quality.GOOD or not chosen:
        return chosen
    problem = "the same result" if best == Quality.CONSTANT else "poor results"
    note = f"{chosen[0].name} gave {problem} on every kind of input tried. Check its inputs."
    return [replace(chosen[0], notes=(*chosen[0].notes, note))]


def _cannot_load(bench: Bench) -> bool:
    return any(error.startswith("ModuleNotFoundError") for error in bench.errors)


def _is_variant(one: Design, other: Design) -> bool:
    """Whether they differ only in what mutants say nothing about: lists, or single numbers."""

    def arrays(design: Design) -> list[object]:
        recipes = [x for x in design.args.values() if x.form in ("vector", "matrix", "images")]
        return [design.stdin, design.truth, *(x.about.removesuffix(", as a list") for x in recipes)]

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
        is_poor |= "predict(" in design.call and fit is None and not _has_many_rows(value)
        is_poor |= fit is not None and fit < 0.75
        design = design if fit is not None else replace(design, truth="")
    return Quality.POOR if is_poor else Quality.GOOD, design


def _has_many_rows(value: Any) -> bool:
    return isinstance(value, list | tuple) or bool(getattr(value, "ndim", 0))
