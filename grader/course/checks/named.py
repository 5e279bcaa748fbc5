"""The ready-made checks by name: for an author's Python, and for a spec's `check`."""

import difflib
from typing import Any

from grader.course.checks.base import ReadyCheck
from grader.course.checks.factors import UpToScale, UpToSign
from grader.course.checks.order import AnyOrder
from grader.course.checks.partition import SamePartition
from grader.course.checks.parts import Parts
from grader.course.checks.thresholds import R2, Accuracy

up_to_sign = UpToSign()
up_to_scale = UpToScale()
same_partition = SamePartition()
any_order = AnyOrder()
accuracy = Accuracy()
r2 = R2()

BY_NAME: dict[str, ReadyCheck] = {
    "exact": ReadyCheck(),
    "up-to-sign": up_to_sign,
    "up-to-scale": up_to_scale,
    "same-partition": same_partition,
    "any-order": any_order,
    "accuracy": accuracy,
    "r2": r2,
}


def from_spec(written: Any) -> ReadyCheck:
    """From a name, a mapping of `name` and options, or one of `parts`. Raises ValueError."""
    options = dict(written) if isinstance(written, dict) else {"name": written}
    if "parts" in options:
        return _parts(options)
    if "name" not in options:
        raise ValueError("a check needs `name` or `parts`")
    name = str(options.pop("name"))
    if name not in BY_NAME:
        close = difflib.get_close_matches(name, BY_NAME, 1)
        advice = f"did you mean `{close[0]}`?" if close else f"there are: {', '.join(BY_NAME)}"
        raise ValueError(f"there is no check called `{name}`; {advice}")
    try:
        return BY_NAME[name].with_options(options)
    except ValueError as error:
        raise ValueError(f"in the check `{name}`: {error}") from None


def _parts(options: dict[str, Any]) -> Parts:
    parts = options.pop("parts")
    if options:
        raise ValueError(f"`{next(iter(options))}` cannot stand beside `parts`; give it to a part")
    if not parts or not isinstance(parts, list | dict):
        raise ValueError("`parts` must be a list of checks, or a mapping from keys to checks")
    if isinstance(parts, dict):
        return Parts(checks={key: from_spec(each) for key, each in parts.items()})
    return Parts(checks=dict(enumerate(map(from_spec, parts))), count=len(parts))
