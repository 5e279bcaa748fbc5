"""Predictions that must be good enough, by their accuracy or their R²."""

import math
from typing import Annotated, Any

import numpy as np
from msgspec import Meta

from grader.course.checks.base import PartlyRight, ReadyCheck
from grader.course.checks.labels import expected_labels, has_fractions, is_text, labels_like
from grader.text import Text, joined, say
from grader.values.arrays import are_close
from grader.values.compare import Comparison, as_array
from grader.values.show import show
from grader.values.wrong import wrong_at

_ROUNDING = 1e-12  # so that a result that is exactly on the threshold passes


class _Threshold(ReadyCheck, frozen=True, eq=False):
    at_least: Annotated[float, Meta(gt=0, le=1)] | None = None
    partial_from: Annotated[float, Meta(le=1)] | None = None

    def measure(
        self, got: np.ndarray, truth: np.ndarray, comparison: Comparison, needed: float
    ) -> tuple[float, Text]:
        """How good the predictions are, and what to say if that is less than is needed."""
        raise NotImplementedError

    def read(self, got: Any, truth: np.ndarray, path: str) -> np.ndarray:
        return labels_like(got, truth, path)

    def validate(self) -> None:
        if self.at_least is None:
            raise ValueError("it needs the option `at_least`, such as 0.9")
        if self.partial_from is not None and not -math.inf < self.partial_from < self.at_least:
            raise ValueError("`partial_from` must be less than `at_least`")

    def target(self, expected: Any, truth: Any) -> Any:
        return truth

    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        self.validate()
        assert self.at_least
        truth = expected_labels(expected)
        if not truth.size:
            raise ValueError("there is nothing to predict: the right result is empty")
        predictions = self.read(got, truth, path)
        # Where one class is common, always guessing it could reach the threshold.
        if _is_constant(predictions) and not _is_constant(truth):
            message = say(
                "every prediction is {value}. They should depend on the samples.",
                value=show(predictions.tolist()[0], 40),
            )
            raise wrong_at(path, message, "values")
        quality, message = self.measure(predictions, truth, comparison, self.at_least)
        if quality >= self.at_least - _ROUNDING:
            return
        wrong = wrong_at(path, message, "values")
        if self.partial_from is not None and quality > self.partial_from:
            share = (quality - self.partial_from) / (self.at_least - self.partial_from)
            raise PartlyRight(wrong.message, share)
        raise wrong


class Accuracy(_Threshold, frozen=True, eq=False):
    """A sample with a row of labels is right only if all of them are."""

    def measure(
        self, got: np.ndarray, truth: np.ndarray, comparison: Comparison, needed: float
    ) -> tuple[float, Text]:
        advice = Text()
        if is_text(got) != is_text(truth):
            same = np.zeros(truth.shape, bool)
            advice = say("Return the labels as the training data has them, not codes for them.")
        elif is_text(truth):
            same = got == truth
        else:
            whole = truth if has_fractions(truth) else truth.astype(np.int64)
            same = are_close(got, whole, comparison.tolerance)
            if has_fractions(got) and not has_fractions(truth):
                advice = say("Return the labels themselves, not probabilities or scores.")
        right, total = int(same.reshape(len(truth), -1).all(axis=1).sum()), len(truth)
        message = say(
            "{right} of your {total} predictions are right; at least {count} ({percent:g}%) "
            "must be",
            right=right,
            total=total,
            count=math.ceil(total * (needed - _ROUNDING)),
            percent=100 * needed,
        )
        return right / total, joined([message, advice], "\n")


class R2(_Threshold, frozen=True, eq=False):
    """With several columns to predict, it is the mean of theirs."""

    def read(self, got: Any, truth: np.ndarray, path: str) -> np.ndarray:
        if is_text(truth):
            raise ValueError("r2 needs numbers to predict. For labels, use accuracy")
        return labels_like(as_array(got, name=path), truth, path)

    def measure(
        self, got: np.ndarray, truth: np.ndarray, comparison: Comparison, needed: float
    ) -> tuple[float, Text]:
        got, truth = (each.astype(float).reshape(len(truth), -1) for each in (got, truth))
        errors = ((got - truth) ** 2).sum(axis=0)
        spread = ((truth - truth.mean(axis=0)) ** 2).sum(axis=0)
        # A column that does not vary has no R², so it is simply right or wrong.
        is_right = are_close(got, truth, comparison.tolerance).all(axis=0)
        r2 = float(np.where(np.ptp(truth, axis=0) > 0, 1 - errors / spread, is_right).mean())
        message = say(
            "your predictions have R² = {r2:.6g}; it must be at least {needed:g}",
            r2=np.floor(r2 * 1e4) / 1e4,  # rounded down, so that it never reads as enough
            needed=needed,
        )
        advice = say(
            "That is worse than always predicting the mean. Check the order of the rows, and "
            "that any scaling is undone."
        )
        return r2, joined([message, advice if r2 < 0 else Text()], "\n")


def _is_constant(values: np.ndarray) -> bool:
    return bool((values == values[:1]).all())
