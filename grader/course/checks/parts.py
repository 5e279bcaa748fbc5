"""A tuple or a dict whose parts each have a check of their own."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from grader.course.checks.base import ReadyCheck, share_of
from grader.values.compare import Comparison, as_parts
from grader.values.show import show
from grader.values.wrong import Wrong

_EXACT = ReadyCheck()


class Parts(ReadyCheck, frozen=True, eq=False):
    checks: dict[Any, Any]  # by key or by position; any other part must be equal
    count: int | None = None  # of the parts, if the spec lists them all

    def target(self, expected: Any, truth: Any) -> Any:
        """A truth that is a dict or a tuple has one for each part. Any other is for all."""
        if isinstance(truth, tuple):
            truth = dict(enumerate(truth))
        targets = self._by_key(expected)
        for key, check in self.checks.items():
            if not isinstance(truth, dict):
                targets[key] = check.target(targets[key], truth)
            elif key in truth:
                targets[key] = check.target(targets[key], truth[key])
        return targets if isinstance(expected, dict) else list(targets.values())

    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        wanted = self._by_key(expected)
        if isinstance(expected, dict):
            keys = dict.fromkeys(got) if isinstance(got, dict) else got
            comparison.compare(keys, dict.fromkeys(wanted), path)
            near, _, _ = comparison.pair_keys(got, wanted)
            parts = {key: got[near.get(key, key)] for key in wanted}
        else:
            parts = dict(enumerate(as_parts(got, len(wanted), name=path)))
        judge_all(
            partial(
                self.checks.get(key, _EXACT).run, parts[key], x, comparison, f"{path}[{show(key)}]"
            )
            for key, x in wanted.items()
        )

    def _by_key(self, expected: Any) -> dict[Any, Any]:
        if not isinstance(expected, dict | list | tuple | np.ndarray):
            raise ValueError(f"`parts` needs a tuple or a dict, not {show(expected, 80)}")
        parts = dict(expected if isinstance(expected, dict) else enumerate(expected))
        if self.count is not None and isinstance(expected, dict):
            raise ValueError("the result is a dict, so write `parts: {key: name}`")
        if self.count not in (None, len(parts)):
            raise ValueError(f"`parts` lists {self.count} checks, for {len(parts)} parts")
        if unknown := [key for key in self.checks if key not in parts]:
            raise ValueError(f"`parts` names {unknown[0]!r}, which the result does not have")
        return parts


def judge_all(judgements: Iterable[Callable[[], None]]) -> None:
    """Raise the fault that earns least, so that partial credit cannot hide a wrong part."""
    faults = []
    for judgement in judgements:
        try:
            judgement()
        except Wrong as wrong:
            if not share_of(wrong):
                raise
            faults.append(wrong)
    if faults:
        raise min(faults, key=share_of)
