"""Designs for a whole program, which reads files or standard input."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

import numpy as np

from grader.authoring.files_beside import paths_in
from grader.authoring.from_solved.data_files import TEXT_SUFFIXES, resampled
from grader.authoring.from_solved.design import Design
from grader.authoring.solved_file import Derived
from grader.course.needed_files import is_inside
from grader.submission.encodings import decode

_NUMBERS = '" ".join(map(str, rng.integers(1, 50, {})))'
_STDIN = (
    'f"{rng.integers(1, 40)}\\n"',
    'f"{rng.integers(1, 50)} {rng.integers(1, 50)}\\n"',
    'f"{rng.integers(1, 50)}\\n{rng.integers(1, 50)}\\n"',
    f'{_NUMBERS.format(3)} + "\\n"',
    '"\\n".join(map(str, rng.integers(1, 50, 3))) + "\\n"',
    f'f"{{rows}}\\n" + {_NUMBERS.format("rows")} + "\\n"',
    f'f"{{rows}}\\n" + "".join({_NUMBERS.format(2)} + "\\n" for _ in range(rows))',
    '",".join(map(str, rng.integers(1, 50, rows))) + "\\n"',
    '" ".join(rng.choice("the cat dog sat ran on a mat".split(), rows)) + "\\n"',
)
_EXACT_MODEL = "The output is compared exactly. If other models are right too, write a check."
_REGRESSION = r"(?i)(?<!logistic)regress|ridge|lasso|svr|lstsq|linalg\.p?inv"


def program_designs(derived: Derived) -> Iterator[tuple[float, Design]]:
    """Each comes with a cost, as a function's do, and the likeliest is first."""
    paths = paths_in(derived.reference)
    outputs = [x for x in paths.written if is_inside(x) and x.endswith(TEXT_SUFFIXES)]
    output = outputs[-1] if outputs else ""
    notes = (_EXACT_MODEL,) if "sklearn" in derived.reference else ()
    plain = Design("program", "", output=output, notes=notes)
    designs = [*_learning(derived, paths.read, output), *resampled(plain, derived)]
    if re.search(r"\binput\(|stdin", derived.reference):
        designs += [replace(plain, stdin=text) for text in _STDIN]
    designs = designs or [plain]
    # Ways to lay out standard input are all as likely, so the mutants choose among them.
    yield from ((0.0 if x.stdin else 2.0 * n, x) for n, x in enumerate(designs))


def _learning(derived: Derived, names: list[str], output: str) -> Iterator[Design]:
    """For a program that fits a model to one table and predicts another."""

    def named(pattern: str) -> str:
        found = (x for x in names if re.search(pattern, PurePosixPath(x).name.lower()))
        return next((name for name in found if name.endswith(".csv") and is_inside(name)), "")

    train, label = named(r"^(?!.*(label|target|_y|y_)).*train"), named(r"label|target|train_y|y_tr")
    test = named(r"^(?!.*(label|target|_y|y_)).*test")
    tables = {name: _table(derived.data[name]) for name in names if name in derived.data}
    if not (train and test and output) or None in tables.values():
        return
    known = {name: table for name, table in tables.items() if table}
    columns = re.findall(r"""\w\[['"](\w+)['"]\](?! *= )""", derived.reference)
    target = known[label][0] if label in known else (columns or ["target"])[0]
    values = known[label][1][:, -1] if label in known else None
    header = known[test][0] if test in known else "x0,x1,x2,x3"
    if train in known and label:
        header = known[train][0]
    elif train in known:
        if known[train][0].rpartition(",")[0] != header:
            return
        target, values = known[train][0].rpartition(",")[2], known[train][1][:, -1]
    if "," in target:
        return
    classes = [] if values is None else np.unique(values).tolist()
    steps: tuple[str, ...] = (f"header = {header!r}",)
    sizes: dict[str, object] = {"columns": header.count(",") + 1}
    if re.search(_REGRESSION, derived.reference) or len(classes) > 12:
        labels, truth = "targets", "new_targets"
    elif len(classes) > 1 and all(each % 1 == 0 for each in classes):
        steps += (f"labels = np.array({[int(each) for each in classes]})",)
        labels, truth, sizes["classes"] = "labels[groups]", "labels[new_groups]", len(classes)
        sizes["rows"] = max(24, 4 * len(classes))
    else:
        labels, truth, sizes["classes"] = "groups", "new_groups", 2
    files = {train: "table(header, points)", label: f"table({target!r}, {labels})"}
    if not label:
        files = {train: f"table(header + {',' + target!r}, np.c_[points, {labels}])"}
    files[test] = "table(header, new_points)"
    notes = () if known else (f"{train} was not beside the file, so its columns are made up.",)
    yield Design(
        "program",
        "",
        files=files,
        steps=steps,
        output=output,
        truth=truth,
        sizes=sizes,
        fixed_sizes=frozenset({"columns", "classes"}),
        notes=notes,
    )


def _table(data: bytes) -> tuple[str, np.ndarray] | None:
    """The header and the numbers of a CSV file. None if it holds anything else."""
    with suppress(ValueError):
        header, *lines = decode(data).strip().splitlines()
        numbers = np.array([line.split(",") for line in lines], float)
        if numbers.ndim == 2 and header.count(",") + 1 == numbers.shape[1]:
            return header, numbers
    return None
