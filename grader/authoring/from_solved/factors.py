"""Experiments that show whether a result's signs or scale are an accident of its method."""

import re
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design
from grader.authoring.from_solved.probes import Draw, Probed

RUNS = 6  # with signs drawn at random, so that a row is not taken for a column
_MAY_DECOMPOSE = re.compile(r"\b(eig(h|s|sh)?|svds?|sklearn)\b")

# This runs in the sandbox, before the call. It wraps the libraries' functions wherever they have
# been imported, once for each child. A wrapper alters a result unless another wrapper called it.
_ALTERING = """
def _alter(run, factor):
    import sys
    import numpy as np
    is_wrapped = hasattr(sys, "altering")
    sys.altering = dict(run=run, factor=factor, rng=np.random.default_rng(run), depth=0)

    def signs(count):
        return sys.altering["rng"].choice([-1, 1] if sys.altering["run"] else [-1], count)

    def altered(name, result):
        factor = sys.altering["factor"]
        if name in ("inv", "pinv", "solve"):
            return result * factor
        if not isinstance(result, tuple):
            return result
        parts = list(result)
        if name == "lstsq" or (name == "svd" and factor != 1):
            parts[name == "svd"] = parts[name == "svd"] * factor
        elif factor == 1:
            columns, rows = (1, None) if "eig" in name else (0, -1)
            flips = signs(max(max(np.shape(each), default=0) for each in parts))
            if parts[columns] is not None:
                parts[columns] = np.multiply(parts[columns], flips[: parts[columns].shape[-1]])
            if rows and parts[rows] is not None:
                parts[rows] = np.multiply(parts[rows], flips[: parts[rows].shape[-2], None])
        return result._make(parts) if hasattr(result, "_make") else tuple(parts)

    def wrapped(name, function):
        def call(*args, **named):
            sys.altering["depth"] += 1
            try:
                result = function(*args, **named)
            finally:
                sys.altering["depth"] -= 1
            return result if sys.altering["depth"] else altered(name, result)
        return call

    homes = ("numpy.linalg", "scipy.linalg", "scipy.sparse.linalg", "sklearn.utils.extmath")
    names = "eig eigh eigs eigsh svd svds svd_flip inv pinv solve lstsq".split()
    found = [(x, getattr(sys.modules.get(home), x, None)) for home in homes for x in names]
    wrappers = {id(y): wrapped(x, y) for x, y in found if y and not is_wrapped}
    for module in list(sys.modules.values()) if wrappers else ():
        for name, value in list(getattr(module, "__dict__", {}).items()):
            if id(value) in wrappers:
                setattr(module, name, wrappers[id(value)])
"""


class Variant(NamedTuple):
    draw: Draw
    value: Any  # the result for the same inputs, in an experiment


def with_other_signs(bench: Bench, design: Design, probed: Probed) -> list[Variant]:
    """The results when eigenvectors and singular vectors come out with other signs."""
    modules = (y.decode("latin-1") for x, y in bench.derived.given.items() if x.endswith(".py"))
    may_decompose = any(map(_MAY_DECOMPOSE.search, (bench.derived.reference, *modules)))
    return _variants(bench, design, probed, RUNS, factor=1) if may_decompose else []


def with_other_scales(bench: Bench, design: Design, probed: Probed) -> list[Variant]:
    """The results when inverses come out scaled. The factor is negative, to outlast a norm."""
    return _variants(bench, design, probed, 2, factor=-2)


def _variants(
    bench: Bench, design: Design, probed: Probed, runs: int, factor: int
) -> list[Variant]:
    found = []
    draws = islice(cycle(draws[0] for _, draws in probed), runs if design.call else 0)
    with Bench(bench.derived, bench.sandbox) as apart:  # Its libraries stay altered.
        for run, draw in enumerate(draws):
            call = f"{_ALTERING}\n_alter({run}, {factor})\n{design.call}"
            outcome = apart.run(replace(draw.inputs, call=call), draw.seed)
            found += [Variant(draw, outcome.value)] * (outcome.status == "returned")
    return found
