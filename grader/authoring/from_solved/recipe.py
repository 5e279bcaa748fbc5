"""A recipe: an expression that draws one kind of input, with the signs that call for it."""

import re
from dataclasses import dataclass

# The sizes that recipes share, so that their shapes go together. A case changes some of them.
SIZES = {
    "rows": 24,
    "new_rows": 10,
    "columns": 3,
    "classes": 3,
    "spread": 1.5,
    "noise": 1,
    "shift": 0,
}

_CODES = (
    "np.where(rng.random(({0}, columns)) < 1 / spread**2, "
    "rng.integers(0, 3, ({0}, columns)), patterns[{1}])"
)
_SEEN = "np.array([rng.choice(codes[groups == group]) for group in {}])"

# The variables that recipes share, each with its explanation. A later one may use an earlier one.
SHARED = {
    "groups": (
        "rng.permutation([*range(classes)] * 2 + [*rng.integers(0, classes, rows - 2 * classes)])",
        "Each row belongs to a group, and each group has at least two rows.",
    ),
    "new_groups": ("rng.permutation(np.arange(new_rows) % classes)", ""),
    "val_groups": ("rng.permutation(np.arange(rows // 2) % classes)", ""),
    "patterns": (
        "np.array([rng.permutation(classes) for _ in range(columns)]).T",
        "In each column, every group has a typical value of its own.",
    ),
    "centres": ("spread * (patterns - patterns.mean()) + shift", ""),
    "points": ("centres[groups] + rng.normal(0, noise, (rows, columns))", ""),
    "new_points": ("centres[new_groups] + rng.normal(0, noise, (new_rows, columns))", ""),
    "val_points": ("centres[val_groups] + rng.normal(0, noise, (rows // 2, columns))", ""),
    "codes": (
        _CODES.format("rows", "groups"),
        "A code is usually its group's typical one, and otherwise random.",
    ),
    "new_codes": (_CODES.format("new_rows", "new_groups"), ""),
    "val_codes": (_CODES.format("rows // 2", "val_groups"), ""),
    "new_seen": (_SEEN.format("new_groups"), "These rows are among the training rows."),
    "val_seen": (_SEEN.format("val_groups"), ""),
    "slopes": ("rng.choice([-1, 1], columns) * rng.uniform(1, 3, columns)", ""),
    "targets": ("points @ slopes + 4 + rng.normal(0, 0.3, rows)", ""),
    "new_targets": ("new_points @ slopes + 4 + rng.normal(0, 0.3, new_rows)", ""),
    "val_targets": ("val_points @ slopes + 4 + rng.normal(0, 0.3, rows // 2)", ""),
    "guesses": (
        "np.where(rng.random(rows) < 0.5, rng.integers(0, classes, rows), groups)",
        "The guesses agree with the groups more often than not.",
    ),
    "outputs": ("columns + 1", ""),
}

# The functions that recipes may call. `hidden.py` gets those that it needs.
HELPERS = {
    "table": '''def table(header, values):
    """The text of a CSV file."""
    lines = [",".join(f"{cell:.4g}" for cell in np.atleast_1d(row)) for row in values]
    return "\\n".join([header, *lines]) + "\\n"''',
    "some_lines": '''def some_lines(name, header, picks):
    """The header and the picked lines of a file in the level's folder `data`."""
    lines = data_file(name).splitlines()
    return b"\\n".join(lines[:header] + [lines[header + n] for n in picks]) + b"\\n"''',
}

# What `@rows`, `@groups` and so on stand for in the training, test and validation sets.
_SETS = {"train": ("rows", ""), "test": ("new_rows", "new_"), "val": ("rows // 2", "val_")}


@dataclass(frozen=True)
class Recipe:
    about: str  # for the task page
    form: str  # int, float, bool, text, file, vector, matrix, images, table or other
    code: str  # none for a parameter that keeps its default
    names: str = ""  # a pattern for the parameter's name, in lower case
    words: str = ""  # a pattern for its description
    cue: str = ""  # a pattern for the target's name and code that speaks for this recipe
    against: str = ""  # and one that speaks against it
    prior: float = 0.0  # how common it is, among the recipes for the same names
    is_label: bool = False  # a model learns to predict it
    has_two_classes: bool = False
    is_list: bool = False
    contents: str = ""  # an expression for the text of the file that it names
    options: tuple[object, ...] = ()  # values that each deserve a case of their own


def in_set(code: str, name: str) -> str:
    rows, prefix = _SETS[name]
    return re.sub(r"@(?=\w)", prefix, code.replace("@rows", rows))
