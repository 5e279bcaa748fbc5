"""Finding what a result leaves free, and the settings on which right answers would agree."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from grader.authoring.from_solved import judging
from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.factors import Variant, with_other_scales, with_other_signs
from grader.authoring.from_solved.probes import Draw, Probed, Seeds, probe
from grader.authoring.from_solved.random_results import as_random_draw, as_settled_clusters
from grader.authoring.from_solved.results import as_numbers, fit_of

# These are looked for among the code's words: see `_in_words`.
_EMBEDDING = r"\b(def|class) [\w ]*\b(pca|mds|isomap|lle)\b"
_DISCRIMINANT = r"\b(def|class) [\w ]*\b(lda|fisher)\b|\blinear discriminant\b"
_CLUSTERS = r"cluster|kmeans|dbscan|\b(k means|agnes|mixture)\b|聚类"
# Each threshold, with what the reference itself must reach, so that other models have room.
_THRESHOLDS = {0.85: 0.93, 0.7: 0.8, 0.55: 0.65}
_BY_ORDER = (
    "The result of {} changes with the order of the rows. If that comes from ties, say on the "
    "task page how they are broken."
)


class Change(IntEnum):
    """What a fair case's result should not depend on, from the mildest change to the boldest."""

    SEED = 1
    ORDER = 2
    LABELS = 3


class Part(NamedTuple):
    view: str  # an expression for it, in terms of the call's `result`
    check: Any = None


_WHOLE = Part("result")


def settle(
    bench: Bench, design: Design, text: str, seeds: Seeds, is_tuned: bool
) -> tuple[Design, Probed] | None:
    """The design with its check, and its fair cases. `text` is the code that it runs.

    A tuned model has settings or a start of the student's choosing, so it is judged by its fit.
    """
    if design.truth and is_tuned and (found := _by_fit(bench, design, seeds)):
        return found
    if not (probed := probe(bench, design, seeds)):
        return None
    text = _in_words(text)
    if design.truth:
        if len(steady := _steady(design, [_WHOLE], probed, Change.LABELS)) > 1:
            return replace(design, truth=""), steady
        if not is_tuned and (found := _by_fit(bench, design, seeds)):
            return found
    design = replace(design, truth="")
    moves_centres = re.search(_CLUSTERS, text) and "random" in text and "sklearn" not in text
    if moves_centres and "mean" in text and (found := as_settled_clusters(design, probed)):
        return found
    is_supervised = any(each.is_label for each in design.args.values())
    if is_tuned and is_supervised and not probed[0][1][0].reseeded:
        note = f"{design.name} is compared exactly, so the page must give its start and its steps."
        design = replace(design, notes=(*design.notes, note))
    variants = with_other_signs(bench, design, probed)
    if re.search(_DISCRIMINANT, text) and all(_is_unchanged(design, x) for x in variants):
        variants += with_other_scales(bench, design, probed)
    return _by_parts(design, probed, text, variants)


def _in_words(code: str) -> str:
    """In lower case, with its names taken apart: `fitLDA_2d` becomes `fit lda 2d`."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=[A-Z][a-z]|\d)", " ", code).lower()


def _by_parts(
    design: Design, probed: Probed, text: str, variants: list[Variant]
) -> tuple[Design, Probed]:
    """Each part of a tuple gets its own check. A part that no check steadies is left out."""
    first = probed[0][1][0]
    has_parts = isinstance(first.value, tuple) and 1 < len(first.value) <= 8
    views = [f"result[{n}]" for n in range(len(first.value))] if has_parts else ["result"]
    parts, notes, kept = list[Part](), list[str](), probed
    for view in views:
        options = list(_options(design, view, first, text, variants))
        for change in reversed(Change):
            counted = [(each, _steady(design, each, kept, change)) for each in options]
            option, steady = max(counted, key=lambda pair: len(pair[1]))
            # Many results rightly depend on the labels' names, and are steady only by luck.
            if len(steady) >= (min(2, len(kept)) if change == Change.LABELS else 1):
                parts, kept = parts + option, steady
                notes += [_BY_ORDER.format(design.name)] * (change == Change.SEED)
                break
        else:
            notes.append(f"`{view}` of {design.name} changes with the seed, so it is not compared.")
    if not parts:
        return _by_properties(design, probed)
    checks = [part.check or "exact" for part in parts]
    check = {"parts": checks} if parts[1:] and any(x.check for x in parts) else parts[0].check
    design = replace(design, check=check, notes=(*design.notes, *dict.fromkeys(notes)))
    shown = [part.view for part in parts]
    return (design, kept) if shown == views else _viewed(design, ", ".join(shown), kept)


def _options(
    design: Design, view: str, draw: Draw, text: str, variants: list[Variant]
) -> Iterator[list[Part]]:
    """The ways to judge this part of the result, of which the earlier wins a tie."""
    value = _seen(view, draw.value)
    array = as_numbers(value)
    is_whole = array is not None and bool(np.all(array.real % 1 == 0))
    is_supervised = any(each.is_label for each in design.args.values())
    is_clustering = re.search(_CLUSTERS, text) and not is_supervised
    partition = {"name": "same-partition", "noise": -1} if "dbscan" in text else "same-partition"
    are_measures = array is not None and array.size > 1 and not is_whole
    if are_measures and (check := _free_factor(design, view, text, variants, array)):
        yield [Part(view, check)]
        return
    is_per_row = array is not None and array.shape[:1] == (design.knobs.get("rows"),)
    if is_clustering and is_per_row and is_whole and array.ndim == 1:
        yield [Part(view, partition)]
    if isinstance(value, list) and value and all(isinstance(x, set | frozenset) for x in value):
        yield [Part(view, "any-order")]
    yield [Part(view)]
    if not design.call or not isinstance(value, list | np.ndarray):
        return
    if is_clustering and is_per_row and array.shape[1:] == (2,):
        column = f"np.asarray({view})[:, {{}}]"
        yield [Part(column.format(0), partition), Part(column.format(1))]
    if not (is_per_row and is_whole):
        yield [Part(view, "any-order")]
    if array is None or array.ndim > 2:
        yield [Part(f"sorted(sorted(np.asarray(group).tolist()) for group in {view})")]
        yield [Part(f"[sorted(map(sorted, group)) for group in {view} if group]")]


def _free_factor(
    design: Design, view: str, text: str, variants: list[Variant], array: np.ndarray
) -> Any:
    """The check that forgives what the experiments did to this part, if they did anything."""
    name = "up-to-scale" if re.search(_DISCRIMINANT, text) else "up-to-sign"
    is_by_row = array.ndim == 2 and array.shape[0] < array.shape[1] == design.knobs.get("columns")
    checks = [name, {"name": name, "axis": "rows"}][:: -1 if is_by_row else 1]
    if not variants:  # It finds its eigenvectors by itself, so only its name can tell.
        is_spectrum = array.ndim == 1 and np.all(array.real > 0)
        return checks[0] if re.search(_EMBEDDING, text) and not is_spectrum else None
    if all(_is_unchanged(design, each, Part(view)) for each in variants):
        return None
    fitting = (x for x in checks if all(_is_unchanged(design, y, Part(view, x)) for y in variants))
    return next(fitting, None)


def _is_unchanged(design: Design, variant: Variant, part: Part = _WHOLE) -> bool:
    got, expected = _seen(part.view, variant.value), _seen(part.view, variant.draw.value)
    return judging.accepts(replace(design, check=part.check), got, expected, variant.draw.inputs)


def _seen(view: str, result: Any) -> Any:
    """A view is our own expression, and the result is plain data."""
    with suppress(Exception):
        return eval(view, {"np": np, "result": result})
    return None


def _steady(design: Design, parts: list[Part], probed: Probed, change: Change) -> Probed:
    """The settings on which these parts withstand that change, and the milder ones."""

    def holds(part: Part, draw: Draw) -> bool:
        judge, expected = replace(design, check=part.check), _seen(part.view, draw.value)

        def agrees(result: Any, may_be_reversed: bool = False) -> bool:
            got = _seen(part.view, result)
            forms = [got, _seen("result[::-1]", got)] if may_be_reversed else [got]
            return any(judging.accepts(judge, each, expected, draw.inputs) for each in forms)

        return (
            expected is not None
            and all(map(agrees, (draw.value, *draw.reseeded)))
            and (change < Change.ORDER or all(agrees(each, True) for each in draw.reversed))
            and (change < Change.LABELS or all(map(agrees, draw.relabelled)))
        )

    return [each for each in probed if all(holds(p, draw) for p in parts for draw in each[1])]


def _viewed(design: Design, view: str, probed: Probed) -> tuple[Design, Probed]:
    """With a call that ends by picking out what is judged."""
    *steps, last = design.call.split("\n")
    call = "\n".join([*steps, f"result = {last}", view])

    def seen(draw: Draw) -> Draw:
        return replace(draw, inputs=replace(draw.inputs, call=call), value=_seen(view, draw.value))

    return replace(design, call=call), [(x, list(map(seen, draws))) for x, draws in probed]


def _by_fit(bench: Bench, design: Design, seeds: Seeds) -> tuple[Design, Probed] | None:
    probed = probe(bench, design, seeds, held_out=True)
    name = "r2" if design.predicts_numbers else "accuracy"

    def worst(draws: list[Draw]) -> float:
        return min(fit_of(x.value, x.inputs.secret["truth"], name == "r2") or 0 for x in draws)

    for at_least, needed in _THRESHOLDS.items():
        if good := [each for each in probed if worst(each[1]) >= needed]:
            if design.call:
                return replace(design, check={"name": name, "at_least": at_least}), good
            source = judging.PREDICTIONS_IN_A_FILE.format(name=name, at_least=at_least)
            return replace(design, own_check=source), good
    return None


def _by_properties(design: Design, probed: Probed) -> tuple[Design, Probed]:
    """For a result that is random throughout."""
    if not design.call:
        note = "The output changes with the seed. Write a check, or right answers will fail."
        return replace(design, notes=(*design.notes, note)), probed
    note = f"{design.name} is random, so only the form of its result is judged. Write a check."
    design = replace(design, notes=(*design.notes, note))
    if found := as_random_draw(design, probed):
        return found, probed
    has_parts = isinstance(probed[0][1][0].value, tuple)
    view = "[np.shape(part) for part in result]" if has_parts else "np.shape(result)"
    return _viewed(design, view, _steady(design, [Part(view)], probed, Change.SEED) or probed)
