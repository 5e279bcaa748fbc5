"""Conditions on the class labels: what they are called, how many there are, and how common."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from grader.feedback.conditions.base import Arrays, Condition, Roles
from grader.text import Text, say


def on_labels(roles: Roles) -> Iterator[Condition]:
    if not roles.labels:
        return

    def renamed(names_for: Callable[[np.ndarray], Any]) -> Callable[[Arrays], Arrays]:
        """The classes take the names in turn, so with too few names, some are merged."""

        def impose(args: Arrays) -> Arrays:
            classes = np.unique(np.concatenate([args[name] for name in roles.labels]))
            names = np.asarray(names_for(classes))
            if set(classes.tolist()) <= set(names.tolist()):
                return {}
            new = np.resize(names, len(classes))
            return {name: new[classes.searchsorted(args[name])] for name in roles.labels}

        return impose

    def among(holds: Text, names: Sequence[int], **options: Any) -> Condition:
        return Condition("labels", holds, renamed(lambda _: names), **options)

    yield Condition(
        "labels",
        say("the labels are 0, 1, 2, …"),
        renamed(lambda classes: range(len(classes))),
        say("they have gaps or other values"),
        often_comes_with_another=True,
    )
    yield Condition(
        "labels",
        say("the labels are 1, 2, 3, …"),
        renamed(lambda classes: range(1, len(classes) + 1)),
        say("they have gaps or other values"),
    )
    yield Condition(
        "labels", say("there are two classes"), renamed(lambda x: x[:2]), say("there are more")
    )
    for count in sorted({3, *(n for n in roles.numbers_in_code if 3 < n <= 10)}, reverse=True):
        holds = say("the labels are among 0 to {last}", last=count - 1)
        yield among(holds, range(count), otherwise=say("there are other labels"))
    for one, other in ((0, 1), (-1, 1), (1, 2)):
        yield among(
            say("there are two classes, labelled {one} and {other}", one=one, other=other),
            (one, other),
            otherwise=say("there are other labels"),
            often_comes_with_another=one == 0,
        )

    def by_rows(choose: Callable[[np.ndarray], np.ndarray]) -> Callable[[Arrays], Arrays]:
        def impose(args: Arrays) -> Arrays:
            rows, together = choose(args[roles.labels[0]]), (roles.labels[0], *roles.tables[:1])
            return {name: args[name][rows] for name in together}

        return impose

    if roles.tables:
        yield Condition(
            "statistics",
            say("all classes have the same number of samples"),
            by_rows(_equally_many),
            say("some are larger"),
        )


def _equally_many(labels: np.ndarray) -> np.ndarray:
    classes, sizes = np.unique(labels, return_counts=True)
    return np.sort(np.concatenate([np.flatnonzero(labels == x)[: sizes.min()] for x in classes]))
