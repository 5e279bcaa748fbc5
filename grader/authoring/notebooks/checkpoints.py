"""Lets tests see a variable as it was at their place in the notebook, before later cells ran.

The student's file calls `grader.check("q1")` where the tests of q1 stood.
"""

import copy
import random
import sys
from contextlib import suppress
from typing import Any

import numpy as np


class Checkpoints:
    def __init__(self, keep: dict[str, list[str]], seeds: dict[str, int] | None = None) -> None:
        """By question: the names to keep, and the seed for what follows. "" is the file's start."""
        self._keep, self._seeds = keep, seeds or {}
        self._variables = sys._getframe(1).f_globals
        self._kept: dict[str, dict[str, Any]] = {}
        self.check("")

    def check(self, question: str) -> None:
        kept = self._kept[question] = {}
        for name in self._variables.keys() & self._keep.get(question, ()):
            kept[name] = self._variables[name]
            with suppress(Exception):  # what cannot be copied is kept as it is
                kept[name] = copy.deepcopy(kept[name])
        if question in self._seeds:
            random.seed(self._seeds[question])
            np.random.seed(self._seeds[question])

    def kept(self, question: str, name: str) -> Any:
        """If the file has lost the question's `check`, this is the variable's last value."""
        variables = self._kept.get(question, self._variables)
        if name not in variables:
            raise NameError(f"name {name!r} is not defined")
        return variables[name]

    def check_all(self, *_: object, **__: object) -> None:
        """An Otter notebook ends with calls that have nothing to do here."""

    export = check_all
