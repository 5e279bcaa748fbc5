"""Recipes for a DataFrame, whose columns are learnt from a trial call or from the code."""

import re
from collections.abc import Iterator
from typing import Any

from grader.authoring.from_solved.array_recipes import DATA
from grader.authoring.from_solved.recipe import Recipe
from grader.authoring.from_solved.targets import Parameter, Target

_NAMES = rf"df\w*|\w+_df|table|frame|{DATA}"
_PANDAS = r"dataframe|\.(groupby|i?loc|dropna|fillna|drop_duplicates|isnull|sort_values)\b"
_LISTS_OF_COLUMNS = (
    r"(?:\w\[\[?|groupby\(\[?|(?:by|subset|on|columns|index|values) ?= ?\[?|values\()"
)
_QUOTED = r"""['"]([^'"\n]{1,30})['"]"""
_AS_GROUPS = r"""groupby\([^)]*['"]@['"]|['"]@['"]\]\.(str\b|value_counts|map|n?unique|mode)"""


def table_recipes(parameter: Parameter, target: Target, trial: Any) -> Iterator[Recipe]:
    text = target.text
    has_gaps = bool(re.search(r"dropna|fillna|isnull|isna|notnull|interpolate", text))
    values = _tried_columns(trial) or _named_columns(text)
    for gaps in dict.fromkeys((has_gaps, False)):
        columns = ", ".join(f"{name!r}: {_column(x, gaps)}" for name, x in values.items())
        code = f"pd.DataFrame({{{columns}}})"
        if "duplicate" in text:
            code += ".iloc[rng.integers(0, rows, rows)].reset_index(drop=True)"
        about = f"a DataFrame with the columns {', '.join(f'`{name}`' for name in values)}"
        about += ", and some missing numbers" * gaps
        yield Recipe(about, "table", code, _NAMES, cue=_PANDAS, prior=0.1 * gaps - 0.2)


def _tried_columns(trial: Any) -> dict[str, list[Any]]:
    names = getattr(trial, "columns", ())
    return {name: trial[name].dropna().tolist() for name in names if isinstance(name, str)}


def _named_columns(text: str) -> dict[str, list[Any]]:
    """A column holds words if it is grouped by or compared with a word, and otherwise numbers."""
    lists = re.findall(rf"{_LISTS_OF_COLUMNS}((?:{_QUOTED},? ?)+)", text)
    names = [name for found, _ in lists for name in re.findall(_QUOTED, found)]
    columns: dict[str, list[Any]] = {}
    for name in names or ("a", "b", "c"):
        escaped = re.escape(name)
        words = re.findall(rf"""['"]{escaped}['"]\] ?[=!]= ?{_QUOTED}""", text)
        is_group = words or re.search(_AS_GROUPS.replace("@", escaped), text)
        limits = re.findall(rf"""['"]{escaped}['"]\] ?[<>]=? ?(\d+)\b""", text)
        numbers: list[float] = [int(limit) + step for limit in limits for step in (-3, 3)]
        columns[name] = [*words, "north", "south", "east"] if is_group else numbers or [0.0, 100.0]
    return columns


def _column(values: list[Any], has_gaps: bool) -> str:
    if not values or not all(isinstance(each, int | float) for each in values):
        return f"rng.choice({list(dict.fromkeys(map(str, values)))[:5] or ['a', 'b']}, rows)"
    numbers = f"rng.uniform({min(values):g}, {max(max(values), min(values) + 1):g}, rows).round(2)"
    if all(isinstance(each, int) for each in values):
        numbers = f"rng.integers({min(values):d}, {max(values) + 1}, rows)"
    return f"np.where(rng.random(rows) < 0.15, np.nan, {numbers})" if has_gaps else numbers
