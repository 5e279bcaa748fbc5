"""What all ready-made checks share: options, the level's tolerance, and ways to be called."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any, Self

import msgspec
import numpy as np
from msgspec import UNSET, Meta, Struct

from grader.text import Text
from grader.values.compare import Comparison, Tolerance
from grader.values.wrong import Wrong

_levels_comparison: ContextVar[Comparison | None] = ContextVar("comparison", default=None)


class PartlyRight(Wrong):
    """The case is not passed, but it earns this share of its points."""

    def __init__(self, message: Text, share: float) -> None:
        super().__init__(message)
        self.share = share


def share_of(fault: Wrong) -> float:
    return fault.share if isinstance(fault, PartlyRight) else 0.0


@contextmanager
def comparing_by(comparison: Comparison) -> Iterator[None]:
    """Ready-made checks use the level's tolerance, even when an author's own check calls them."""
    token = _levels_comparison.set(comparison)
    try:
        yield
    finally:
        _levels_comparison.reset(token)


class ReadyCheck(Struct, frozen=True, eq=False, kw_only=True):
    """Its fields are its options. These two replace the level's tolerance, if they are given."""

    relative: Annotated[float, Meta(ge=0)] | None = None
    absolute: Annotated[float, Meta(ge=0)] | None = None

    def __call__(
        self, got: Any = UNSET, expected: Any = UNSET, *, name: str = "", **options: Any
    ) -> Self | None:
        """With two values, judge them. With options alone, give a check for `@case(check=…)`.

        `name` says which part of a result `got` is.
        """
        check = self.with_options(options)
        if got is UNSET and expected is UNSET:
            return check
        if got is UNSET or expected is UNSET:
            raise TypeError("give both the result and what it is compared with")
        check.run(got, expected, _levels_comparison.get() or Comparison(), name)
        return None

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """Raises ValueError for an option that is unknown, missing or out of range."""
        known = self.__struct_fields__
        if unknown := [key for key in options if key not in known]:
            raise ValueError(f"there is no option `{unknown[0]}`; there are: {', '.join(known)}")
        plain = {key: x.item() if isinstance(x, np.generic) else x for key, x in options.items()}
        try:
            check = msgspec.convert(msgspec.structs.asdict(self) | plain, type(self))
        except msgspec.ValidationError as error:
            raise ValueError(str(error).replace("`$.", "`")) from None
        check.validate()
        return check

    def run(self, got: Any, expected: Any, comparison: Comparison, path: str = "") -> None:
        tolerance = Tolerance(
            comparison.tolerance.relative if self.relative is None else self.relative,
            comparison.tolerance.absolute if self.absolute is None else self.absolute,
        )
        with np.errstate(all="ignore"):
            self.judge(got, expected, Comparison(tolerance, comparison.ignore), path)

    # What a subclass may define.

    def validate(self) -> None:
        """Raise ValueError if the options do not fit together."""

    def target(self, expected: Any, truth: Any) -> Any:
        """What the result is compared with, on a case that has a secret `truth`."""
        return expected

    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        """Raise `Wrong` unless the result is right. By default, it must equal the expected one."""
        comparison.compare(got, expected, path)
