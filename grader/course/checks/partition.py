"""Clusterings, whose numbers mean nothing."""

from typing import Any

from grader.course.checks.base import ReadyCheck
from grader.course.checks.labels import expected_labels, has_fractions, labels_like
from grader.text import Text, joined, say
from grader.values.compare import Comparison
from grader.values.show import show
from grader.values.wrong import wrong_at


class SamePartition(ReadyCheck, frozen=True, eq=False):
    noise: int | str | None = None  # the one label that must be kept

    def judge(self, got: Any, expected: Any, comparison: Comparison, path: str) -> None:
        want = expected_labels(expected)
        have = labels_like(got, want, path)
        if has_fractions(have) and not has_fractions(want):
            raise wrong_at(path, say("cluster numbers must be integers"), "values")
        theirs, ours = have.ravel().tolist(), want.ravel().tolist()
        if message := self._misplaced_noise(theirs, ours):
            raise wrong_at(path, message, "values")
        if message := _misplaced_pair(theirs, ours):
            count, wanted = (len(set(labels) - {self.noise}) for labels in (theirs, ours))
            if count != wanted:
                counts = say("Expected {wanted} clusters, got {got}.", wanted=wanted, got=count)
                message = joined([message, counts], "\n")
            raise wrong_at(path, message, "values")

    def _misplaced_noise(self, theirs: list[Any], ours: list[Any]) -> Text | None:
        for sample, (label, wanted) in enumerate(zip(theirs, ours, strict=True)):
            if wanted == self.noise != label:
                return say(
                    "sample {sample} is noise, so its label must be {noise}, not {got}",
                    sample=sample,
                    noise=show(self.noise),
                    got=show(label, 40),
                )
            if label == self.noise != wanted:
                return say(
                    "sample {sample} belongs to a cluster, but has the label for noise, {noise}",
                    sample=sample,
                    noise=show(self.noise),
                )
        return None


def _misplaced_pair(theirs: list[Any], ours: list[Any]) -> Text | None:
    """Two partitions are the same if each sample's cluster begins at the same sample in both."""
    their_first: dict[Any, int] = {}
    our_first: dict[Any, int] = {}
    for sample, (label, wanted) in enumerate(zip(theirs, ours, strict=True)):
        is_with = their_first.setdefault(label, sample)
        belongs_with = our_first.setdefault(wanted, sample)
        if is_with == belongs_with:
            continue
        if belongs_with != sample:
            return say(
                "samples {one} and {other} belong together, but are in different clusters",
                one=belongs_with,
                other=sample,
            )
        return say(
            "samples {one} and {other} belong apart, but are in the same cluster",
            one=is_with,
            other=sample,
        )
    return None
