"""Conditions on the data: its type, sign and scale, and the codes of its categories."""

from collections.abc import Callable, Iterator

import numpy as np

from grader.feedback.conditions.base import Arrays, Condition, Roles, for_each, listed
from grader.text import say


def on_values(roles: Roles) -> Iterator[Condition]:
    yield from _on_types(roles)
    yield from _on_categories(roles) if roles.categorical else _on_measurements(roles)


def _on_types(roles: Roles) -> Iterator[Condition]:
    if roles.data:
        yield Condition(
            "type",
            say("the numbers in {names} are floats", names=listed(roles.data)),
            for_each(roles.data, lambda x: x.astype(float)),
            say("they are integers"),
        )
    if roles.data and not roles.categorical:
        yield Condition(
            "type",
            say("{names} has only whole numbers", names=listed(roles.data)),
            for_each(roles.data, np.round),
            say("there are fractions"),
            is_degenerate=True,
        )
        yield Condition(
            "type",
            say("the numbers in {names} are integers", names=listed(roles.data)),
            for_each(roles.data, lambda x: x.round().astype(int)),
            say("they are floats"),
        )


def _on_categories(roles: Roles) -> Iterator[Condition]:
    names, train, others = roles.categorical, roles.categorical[0], roles.categorical[1:]

    def recoded(code: Callable[[np.ndarray], np.ndarray]) -> Callable[[Arrays], Arrays]:
        """`code` gives the new value for each rank, among a column's values."""

        def impose(args: Arrays) -> Arrays:
            columns = np.vstack([args[name] for name in names]).T
            ranks = np.column_stack([np.unique(x, return_inverse=True)[1] for x in columns])
            ends = np.cumsum([len(args[name]) for name in names])
            return dict(zip(names, np.split(code(ranks), ends[:-1]), strict=True))

        return impose

    def seen(args: Arrays) -> Arrays:
        def nearest(column: np.ndarray, known: np.ndarray) -> np.ndarray:
            return np.asarray(known[np.abs(column[:, None] - known).argmin(axis=1)])

        return {x: np.column_stack([*map(nearest, args[x].T, args[train].T)]) for x in others}

    def seen_in_every_class(args: Arrays) -> Arrays:
        """Each class gets rows that hold, between them, every value of every column."""
        table, labels = args[train], args[roles.labels[0]]
        values = [np.unique(x) for x in np.vstack([args[name] for name in names]).T]
        rows = np.column_stack([np.resize(x, max(map(len, values))) for x in values])
        lacking = [
            each
            for each in np.unique(labels)
            if any(
                len(set(x)) < len(y) for x, y in zip(table[labels == each].T, values, strict=True)
            )
        ]
        return {
            train: np.vstack([table, *[rows] * len(lacking)]),
            roles.labels[0]: np.append(labels, np.repeat(lacking, len(rows))).astype(labels.dtype),
        }

    if others:
        holds = say(
            "every value in {test} also occurs in that column of {train}",
            test=listed(others),
            train=listed([train]),
        )
        yield Condition("seen", holds, seen, say("a value is new"), often_comes_with_another=True)
        yield Condition(
            "seen",
            say(
                "{test} has only combinations of values that occur in {train}",
                test=listed(others),
                train=listed([train]),
            ),
            lambda args: {x: _known_rows(args[x], args[train]) for x in others},
            say("it has a new one"),
            only_for_exceptions=True,
        )
    for first in (0, 1):
        yield Condition(
            "codes",
            say("each feature's values are {a}, {b}, {c}, …", a=first, b=first + 1, c=first + 2),
            recoded(lambda ranks, first=first: ranks + first),  # type: ignore[misc]
            say("they have gaps or other values"),
        )
    if roles.labels:
        yield Condition(
            "seen",
            say("every value of a feature occurs with every class in training"),
            seen_in_every_class,
            say("a count is zero"),
        )
    yield Condition(
        "codes",
        say("every feature is 0 or 1"),
        recoded(lambda x: x % 2),
        say("there are other values"),
    )


def _known_rows(table: np.ndarray, known: np.ndarray) -> np.ndarray:
    return np.asarray(known[(table[:, None] != known).sum(axis=2).argmin(axis=1)])


def _on_measurements(roles: Roles) -> Iterator[Condition]:
    if not (names := roles.data):
        return

    def positive(args: Arrays) -> Arrays:
        lowest = min(args[name].min() for name in names)
        return {
            name: args[name] - np.floor(lowest).astype(int) + 1 for name in names if lowest <= 0
        }

    def moderate(args: Arrays) -> Arrays:
        largest = max(np.abs(args[name]).max() for name in names)
        return {name: args[name] * 20 / largest for name in names if largest > 100}

    def centred(args: Arrays) -> Arrays:
        mean = args[roles.tables[0]].mean(axis=0)
        return {} if np.allclose(mean, 0) else {name: args[name] - mean for name in roles.tables}

    def scaled_alike(args: Arrays) -> Arrays:
        spread = args[roles.tables[0]].std(axis=0, ddof=1)
        return {} if np.allclose(spread, 1) else {x: args[x] / spread for x in roles.tables}

    def without_twins(args: Arrays) -> Arrays:
        table = args[roles.tables[0]]
        if len(np.unique(table, axis=0)) == len(table):
            return {}
        return {roles.tables[0]: table + np.random.default_rng(0).normal(0, 0.01, table.shape)}

    shown = listed(names)
    yield Condition(
        "statistics",
        say("all numbers in {names} are positive", names=shown),
        positive,
        say("some are not"),
    )
    yield Condition(
        "statistics",
        say("the numbers in {names} are small", names=shown),
        moderate,
        say("they are large"),
    )
    if roles.tables:
        first = listed(roles.tables[:1])
        yield Condition(
            "statistics",
            say("no two rows of {names} are equal", names=first),
            without_twins,
            say("some are"),
        )
        yield Condition(
            "statistics", say("every column of {names} already has mean 0", names=first), centred
        )
        yield Condition(
            "statistics",
            say("every column of {names} already has variance 1", names=first),
            scaled_alike,
        )
