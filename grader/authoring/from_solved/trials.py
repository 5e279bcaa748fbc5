"""Learning from the arguments that the solved file's own trial calls pass."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from grader.authoring.from_solved.bench import Bench
from grader.authoring.from_solved.design import Design, Setting
from grader.authoring.from_solved.recipe import Recipe
from grader.authoring.from_solved.targets import Target
from grader.course.declare import Inputs
from grader.values.show import as_code

MAX_LITERAL_CHARS = 1500

# This runs in the sandbox. It runs the whole file, statement by statement, and notes the
# arguments of the first call of each wanted function.
_RECORDER = """
import ast, copy, sys
from grader.values import codec, limits
seen = {}
def note(frame, event, _):
    code = frame.f_code
    if event == "call" and code.co_filename == "trial" and code.co_qualname in wanted:
        found = seen[code.co_qualname] = {}
        for name in wanted.pop(code.co_qualname):
            try:
                codec.encode(frame.f_locals[name], limits.RESULT)
                found[name] = copy.deepcopy(frame.f_locals[name])
            except Exception:
                pass
        if not wanted:
            raise SystemExit
names = {"__name__": "__main__"}
for statement in ast.parse(source).body:
    try:
        code = compile(ast.Module([statement], []), "trial", "exec")
        sys.setprofile(None if isinstance(statement, (ast.Import, ast.ImportFrom)) else note)
        exec(code, names)
    except BaseException:
        pass
    sys.setprofile(None)
    if not wanted:
        break
seen
"""


def record_trials(bench: Bench, targets: list[Target]) -> dict[str, dict[str, Any]]:
    """For each target, what its parameters were given, by variable."""
    wanted: dict[str, list[str]] = {}
    for each in (each for target in targets for each in target.parameters):
        wanted.setdefault(each.function, []).append(each.name)
    seen: Any = {}
    if bench.derived.with_trials and wanted:
        arguments = {"source": bench.derived.with_trials, "wanted": wanted}
        seen = bench.run(Inputs(arguments, _RECORDER, files=bench.derived.data)).value
    found: dict[str, dict[str, Any]] = {target.name: {} for target in targets}
    for target in targets:
        for each in target.parameters:
            with suppress(LookupError, TypeError):
                if (value := seen[each.function][each.name]) is not None:
                    found[target.name][each.variable] = value
    return found


def form_of(value: Any) -> set[str]:
    """The forms of the recipes that could stand in for it."""
    for kind, forms in (
        (bool | np.bool_, {"bool"}),
        (int | np.integer, {"int", "float"}),
        (str, {"text", "file"}),
        (dict | set | frozenset, {"other"}),
    ):
        if isinstance(value, kind):
            return forms
    if isinstance(value, float | np.floating):
        return {"float", "int"} if value >= 100 else {"float"}
    if hasattr(value, "columns"):
        return {"table"}
    depth = 0
    while isinstance(value, list | tuple | np.ndarray) and np.iterable(value) and len(value):
        depth, value = depth + 1, value[0]
    return {("other", "vector", "matrix", "images")[min(depth, 3)]}


def is_like(recipe: Recipe, trial: Any) -> bool:
    """Whether what the recipe draws has the traits of a trial's argument."""
    if recipe.form not in form_of(trial) or recipe.form in ("file", "table"):
        return recipe.form in form_of(trial)
    design = Design("", "", {"value": Recipe("", "", recipe.code)})
    setting = Setting("", "", {"classes": 2 if recipe.has_two_classes else 3})
    ours, theirs = _traits(design.draw(setting, 0).args["value"]), _traits(trial)
    # People type whole numbers for measurements, so those say little.
    return ours == theirs or (ours == {"numbers"} and theirs == {"numbers", "whole"})


def _traits(value: Any) -> set[str]:
    array = _numbers(value)
    if array is None:
        return {"words"} if "'" in repr(value) else {"ragged"}
    values = set(array.ravel().tolist())
    is_square = array.ndim == 2 and array.shape[0] == array.shape[1]
    traits = {
        "numbers": True,
        "whole": bool(np.all(array % 1 == 0)) and (array.ndim > 0 or array.dtype.kind != "f"),
        "signs": values == {-1, 1},
        "shares": bool(array.ndim and array.min() >= 0 and array.max() <= 1),
        "stochastic": is_square and np.allclose(array.sum(axis=0), 1, atol=0.02),
    }
    return {name for name, holds in traits.items() if holds}


def _numbers(value: Any) -> Any:
    with suppress(ValueError):
        array = np.asarray(value)
        if array.dtype.kind in "iuf" and array.size and np.isfinite(array).all():
            return array
    return None


def recipes_like(trial: Any) -> Iterator[Recipe]:
    """Fresh values in the trial's own shape, and then the trial's very value."""
    form, array = min(form_of(trial)), _numbers(trial)
    if array is not None and array.ndim and array.size < 20_000 and form != "table":
        values, shape = np.unique(array), array.shape
        if len(values) <= 6 and np.all(values % 1 == 0):
            code = f"rng.choice({values.tolist()}, {shape})"
        else:
            code = f"rng.uniform({values[0]:.3g}, {values[-1]:.3g}, {shape})"
        code += ".tolist()" * isinstance(trial, list)
        yield Recipe(f"numbers in the shape {shape}", form, code)
    elif array is None and form in ("vector", "matrix") and isinstance(trial, list):
        rows = as_code(trial[:30], 10**6)
        if len(rows) < MAX_LITERAL_CHARS:
            code = f"[{rows}[n] for n in rng.integers(0, {len(trial[:30])}, rows)]"
            yield Recipe("a list like the sample's", form, code, is_list=True)
    if len(code := as_code(trial, 10**6)) < MAX_LITERAL_CHARS:
        yield Recipe("as in the sample", form, code)
