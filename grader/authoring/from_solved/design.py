"""A design: one call, a recipe for each of its inputs, and how its result is judged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from types import CodeType
from typing import Any

import numpy as np

from grader.authoring.from_solved.recipe import HELPERS, SHARED, SIZES, Recipe
from grader.authoring.from_solved.results import TOLERANCE
from grader.authoring.from_solved.source_layout import laid_out, names_in
from grader.course.cases import as_inputs
from grader.course.declare import Inputs
from grader.values.compare import Tolerance

_HELPERS = compile("\n".join(HELPERS.values()), "<recipes>", "exec")


@dataclass(frozen=True)
class Setting:
    """A hidden case: the sizes and the arguments that it changes."""

    name: str
    zh: str
    changes: Mapping[str, object] = field(default_factory=dict)
    repeat: int = 3


@dataclass(frozen=True)
class Design:
    name: str
    call: str  # none for a whole program
    args: Mapping[str, Recipe] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)  # an expression for each one's contents
    stdin: str = ""  # an expression
    steps: tuple[str, ...] = ()  # statements that the expressions need
    output: str = ""  # the file that a program writes
    truth: str = ""  # an expression for what a model should predict
    sizes: Mapping[str, object] = field(default_factory=dict)  # where not the usual ones
    fixed_sizes: frozenset[str] = frozenset()  # that no setting may change
    settings: tuple[Setting, ...] = ()
    check: Any = None  # a ready-made one, as the spec names it
    own_check: str = ""  # the source of a function `judged`, where no ready-made one fits
    stops_within: float = 0.0  # the change below which its iteration stops
    notes: tuple[str, ...] = ()  # what the author should look at

    @property
    def has_two_classes(self) -> bool:
        return any(each.has_two_classes for each in self.args.values())

    @property
    def predicts_numbers(self) -> bool:
        return "targets" in self.truth

    @property
    def tolerance(self) -> Tolerance:
        """Right answers test for the end in different ways, so they stop some steps apart."""
        absolute = min(0.01, max(TOLERANCE.absolute, 50 * self.stops_within))
        return Tolerance(TOLERANCE.relative, float(f"{absolute:.1g}"))

    @cached_property
    def knobs(self) -> dict[str, object]:
        """The generator's parameters, with their defaults: the sizes that its recipes use."""
        used = names_in("\n".join(self._statements("")))
        sizes = {**SIZES, **self.sizes} | ({"classes": 2} if self.has_two_classes else {})
        return {name: value for name, value in sizes.items() if name in used}

    def source(self, name: str, call: str = "") -> str:
        """The generator, as `hidden.py` has it."""
        knobs = [f"{knob}={value!r}" for knob, value in self.knobs.items()]
        lines = [f"def {name}({', '.join(['rng', *knobs, *['**fixed'] * self._has_options])}):"]
        for statement in self._statements(call):
            about = SHARED.get(statement.partition(" = ")[0], ("", ""))[1]
            lines += [f"    # {about}"] * bool(about) + [laid_out(statement)]
        return "\n".join(lines)

    def draw(self, setting: Setting, seed: int, data: Mapping[str, bytes] | None = None) -> Inputs:
        """This runs our own recipes, and nothing of the solved file."""
        drawn = self._generator(data or {})(np.random.default_rng(seed), **self.changes_of(setting))
        return replace(as_inputs(drawn), call=self.call)

    def changes_of(self, setting: Setting) -> dict[str, object]:
        """Those that make a difference to this design."""
        fixed = self.fixed_sizes | ({"classes"} if self.has_two_classes else set())
        return {
            name: value
            for name, value in setting.changes.items()
            if (name in self.args and self.args[name].options)
            or (self.knobs.get(name, value) != value and name not in fixed)
        }

    @property
    def is_plain(self) -> bool:
        """Whether a dict of arguments is all that its generator returns."""
        return not (self._files or self.stdin or self.truth)

    @property
    def _has_options(self) -> bool:
        return any(each.options for each in self.args.values())

    @property
    def _files(self) -> dict[str, str]:
        named = {x.code.strip('"'): x.contents for x in self.args.values() if x.contents}
        return {**self.files, **named}

    def _statements(self, call: str) -> list[str]:
        arguments = f"dict({', '.join(f'{name}={x.code}' for name, x in self.args.items())})"
        arguments += " | fixed" * self._has_options
        files = ", ".join(f"{path!r}: {code}" for path, code in self._files.items())
        parts = {
            arguments: self.args,
            f"call={call!r}": call,
            f"files={{{files}}}": files,
            f"stdin={self.stdin}": self.stdin,
            f"secret=dict(truth={self.truth})": self.truth,
        }
        whole = f"Inputs({', '.join(part for part, is_there in parts.items() if is_there)})"
        statements = [*self.steps, f"return {arguments if self.is_plain else whole}"]
        needed = names_in("\n".join(statements))
        for name, (code, _) in reversed(SHARED.items()):
            if name in needed:
                statements.insert(0, f"{name} = {code}")
                needed |= names_in(code)
        return statements

    def _generator(self, data: Mapping[str, bytes]) -> Callable[..., object]:
        names: dict[str, Any] = {"np": np, "Inputs": Inputs, "data_file": data.__getitem__}
        if any(each.code.startswith("pd.") for each in self.args.values()):
            names["pd"] = import_module("pandas")
        exec(_HELPERS, names)
        exec(self._code, names)
        generator: Callable[..., object] = names["inputs"]
        return generator

    @cached_property
    def _code(self) -> CodeType:
        knobs = "".join(f"{knob}={value!r}, " for knob, value in self.knobs.items())
        body = "; ".join(self._statements(""))
        return compile(f"def inputs(rng, {knobs}**fixed): {body}", "<recipes>", "exec")
