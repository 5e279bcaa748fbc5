"""Results that are right up to a sign or a factor, such as eigenvectors."""

from typing import Any, Literal

import numpy as np

from grader.course.checks.base import ReadyCheck
from grader.text import Text, joined, say
from grader.values.arrays import are_close, numeric
from grader.values.compare import Comparison, Tolerance, as_array
from grader.values.show import show
from grader.values.types import as_arrays
from grader.values.wrong import wrong_at, wrong_shape


class _UpToAFactor(ReadyCheck, frozen=True, eq=False):
    """Each vector of the result has a factor of its own. A flat array is one vector."""

    axis: Literal["columns", "rows", "all"] = "columns"

    def matches(self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> bool:
        raise NotImplementedError

    def objection(
        self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance, which: Text
    ) -> Text:
        """Why a vector does not match. `which` names it."""
        raise NotImplementedError

    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        want = numeric(as_arrays(expected))
        if want is None or not np.isfinite(want).all():
            raise ValueError(
                "a check of signs or scales needs one array of finite numbers, but the expected "
                f"result is {show(expected, 80)}. For a tuple or a dict, use `parts`"
            )
        have, tolerance = _numbers_like(got, want, path), comparison.tolerance
        if have.shape != want.shape:
            wrong = wrong_shape(have.shape, want.shape, path)
            if have.T.shape == want.shape and self._all_match(have.T, want, tolerance):
                advice = say("The values are right, but rows and columns are swapped. Use .T")
                wrong.message = joined([wrong.message, advice], "\n")
            raise wrong
        vectors = self._vectors(want)
        for number, (one, wanted) in enumerate(zip(self._vectors(have), vectors, strict=True)):
            if self.matches(one, wanted, tolerance):
                continue
            which = self._name(number, want.ndim)
            places = (n for n, other in enumerate(vectors) if self.matches(one, other, tolerance))
            if one.any() and (place := next(places, None)) is not None:
                message = say(
                    "{which} is in the wrong place: it should be {other}. Check how you sort.",
                    which=which,
                    other=self._name(place, want.ndim),
                )
            else:
                message = self.objection(one, wanted, tolerance, which)
            raise wrong_at(path, message, "values")

    def _all_match(self, have: np.ndarray, want: np.ndarray, tolerance: Tolerance) -> bool:
        pairs = zip(self._vectors(have), self._vectors(want), strict=True)
        return all(self.matches(one, wanted, tolerance) for one, wanted in pairs)

    def _vectors(self, array: np.ndarray) -> list[np.ndarray]:
        array = array * 1.0  # which makes floats of integers and of booleans
        if not array.size:
            return []
        if array.ndim < 2 or self.axis == "all":
            return [array.ravel()]
        return [x.ravel() for x in (array if self.axis == "rows" else np.moveaxis(array, -1, 0))]

    def _name(self, number: int, dimensions: int) -> Text:
        if dimensions < 2 or self.axis == "all":
            return say("the result")
        if self.axis == "rows":
            return say("row {number}", number=number)
        return say("column {number}", number=number)


class UpToSign(_UpToAFactor, frozen=True, eq=False):
    def matches(self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> bool:
        return any(are_close(got, sign * wanted, tolerance).all() for sign in (1, -1))

    def objection(
        self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance, which: Text
    ) -> Text:
        if wanted.size > 1 and got.any() and _is_multiple(got, wanted, tolerance):
            return say(
                "{which} has the right direction, but is {factor:.6g} times as long as it should "
                "be. Only its sign is free.",
                which=which,
                factor=np.abs(got).max() / np.abs(wanted).max(),
            )
        nearer = (wanted if np.vdot(wanted, got).real >= 0 else -wanted) + 0.0
        return say(
            "{which} is wrong with either sign: it has {difference}",
            which=which,
            difference=_difference(got, nearer, tolerance),
        )


class UpToScale(_UpToAFactor, frozen=True, eq=False):
    positive: bool = False

    def matches(self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> bool:
        if _is_zero(wanted, tolerance):  # it has no direction, and only zeros are its multiples
            return bool(are_close(got, wanted, tolerance).all())
        return _is_multiple(got, wanted, tolerance, self.positive)

    def objection(
        self, got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance, which: Text
    ) -> Text:
        if not got.any():
            return say("{which} is all zeros. Any factor will do, except 0.", which=which)
        if _is_multiple(got, wanted, tolerance):
            return say("{which} points the opposite way. Its factor must be positive.", which=which)
        scaled = got if _is_zero(wanted, tolerance) else _rescaled(got, wanted)
        return say(
            "{which} is not a multiple of the right one. Scaled to fit best, it has {difference}",
            which=which,
            difference=_difference(scaled, wanted, tolerance),
        )


def _numbers_like(got: Any, want: np.ndarray, path: str) -> np.ndarray:
    """Finite numbers, which may be complex only if the expected ones are."""
    if np.iscomplexobj(want) and (array := numeric(as_arrays(got))) is not None:
        return np.asarray(as_array(array.real, name=path) + 1j * as_array(array.imag, name=path))
    return as_array(got, name=path)


def _is_zero(vector: np.ndarray, tolerance: Tolerance) -> bool:
    return bool(np.abs(vector).max() <= tolerance.absolute)


def _rescaled(got: np.ndarray, wanted: np.ndarray, positive: bool = False) -> np.ndarray:
    """The multiple of `got` that is nearest to `wanted`.

    The tolerance then applies at the expected scale, so a tiny result gains nothing from it.
    """
    unit = got / np.abs(got).max()  # or its squares might overflow or vanish
    factor = np.vdot(unit, wanted) / np.vdot(unit, unit)
    return np.asarray(unit * (max(factor.real, 0.0) if positive else factor))


def _is_multiple(
    got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance, positive: bool = False
) -> bool:
    if not got.any() or _is_zero(wanted, tolerance):
        return False
    return bool(are_close(_rescaled(got, wanted, positive), wanted, tolerance).all())


def _difference(got: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> Text:
    """The largest that is beyond the tolerance."""
    item = int(np.where(are_close(got, wanted, tolerance), -1, np.abs(got - wanted)).argmax())
    is_exact = show(got[item]) == show(wanted[item])
    return say(
        "{got} as item {item}, where {wanted} is expected",
        got=show(got[item], exact=is_exact),
        item=item,
        wanted=show(wanted[item], exact=is_exact),
    )
