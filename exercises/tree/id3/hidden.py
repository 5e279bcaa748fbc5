from itertools import product

import numpy as np

from grader import Inputs, case, valid

from ..shared import (
    NEAR_TIE,
    best_columns,
    commonest,
    grouped,
    is_table,
    labelled,
    recoded,
    rivals,
    table,
)


def survey(feature, label, test):
    """Over all the trees that ties allow: the labels that each test row may get, the rows that
    may find no branch, and the edges that growing may meet."""
    labels, strays, edges = [set() for _ in test], set(), set()

    def visit(rows, tests, columns):
        is_pure = len({row[-1] for row in rows}) == 1
        if is_pure or not columns:
            edges.update([] if is_pure else ["mixed leaf"])
            settle(tests, rows)
            return
        best, gain = best_columns(rows, columns)
        if gain < NEAR_TIE and any(row[:-1] != rows[0][:-1] for row in rows):
            edges.add("no gain")
        for column in best:
            groups = grouped(tests, column)
            for value, branch in grouped(rows, column).items():
                visit(branch, groups.pop(value, []), columns - {column})
            for group in groups.values():
                strays.update(row[-1] for row in group)
                settle(group, rows)

    def settle(tests, rows):
        majority = commonest(rows) if tests else None
        for row in tests:
            labels[row[-1]] |= majority

    visit(labelled(feature, label), labelled(test, range(len(test))), set(range(test.shape[1])))
    return labels, strays, edges


@valid
def ties_do_not_matter(feature, label, test_feature):
    if not (is_table(feature, label) and is_table(test_feature)):
        return False
    return feature.shape[1] == test_feature.shape[1] and all(
        len(labels) == 1 for labels in survey(feature, label, test_feature)[0]
    )


def problem(rng, draw, edge=None):
    """A table from `draw` that has no edge but this one, with test rows that no tie decides."""
    while True:
        feature, label = draw()
        sizes = feature.max(axis=0) + 1 + (edge == "no branch")
        test = np.column_stack(np.unravel_index(rng.permutation(sizes.prod())[:120], sizes))
        labels, strays, edges = survey(feature, label, test)
        kept = [i for i, each in enumerate(labels) if len(each) == 1]
        kept = [i for i in kept if edge == "no branch" or i not in strays][:60]
        usual = commonest(labelled(feature, label))
        if sum(not labels[i] <= usual for i in strays.intersection(kept)) >= 5:
            edges.add("no branch")
        answers = [min(labels[i]) for i in kept]
        if edges == {edge} - {None} and kept and np.bincount(answers).max() < 0.75 * len(kept):
            return dict(feature=feature, label=label, test_feature=test[kept])


def consistent(rng, rows, arities, classes=3):
    """A noisy table, in which equal rows have equal labels."""
    feature, label = table(rng, rows, arities, classes, noise=0.2)
    first = {}
    label = [first.setdefault(tuple(row[:-1]), row[-1]) for row in labelled(feature, label)]
    return feature, np.unique(label, return_inverse=True)[1]


@case(repeat=2, zh="多层的树")
def a_deep_tree(rng):
    return problem(rng, lambda: consistent(rng, 40, [2, 2, 3, 3, 4], rng.integers(2, 5)))


@case(repeat=2, weight=2, zh="增益很接近的特征")
def features_with_close_gains(rng):
    return problem(rng, lambda: rivals(rng, "gini", weak=2))


@case(zh="增益到第三位小数才有差别")
def gains_that_differ_in_the_third_decimal(rng):
    return problem(rng, lambda: rivals(rng, "rounded", weak=2))


@case(zh="取值多的特征与取值少的特征")
def many_values_against_few(rng):
    return problem(rng, lambda: rivals(rng, "ratio", weak=2))


@case(weight=0.5, zh="只有一个特征")
def one_feature(rng):
    return problem(rng, lambda: consistent(rng, 20, [6], classes=4))


@case(edge=True, zh="没有对应分支的取值")
def values_with_no_branch(rng):
    return problem(rng, lambda: consistent(rng, 40, [4, 4, 4], classes=4), "no branch")


@case(edge=True, zh="没有特征可以划分")
def nothing_left_to_ask(rng):
    """Equal rows with different labels, and then a single training sample."""
    call = """
single, model = DecisionTree(), DecisionTree()
single.fit(np.array([[0, 0]]), np.array([0]))
model.fit(feature, label)
single.predict(np.array([[0, 0]])), model.predict(test_feature)
"""
    return Inputs(problem(rng, lambda: table(rng, 80, [3, 3, 2], noise=0.7), "mixed leaf"), call)


@case(edge=True, zh="最大增益为零")
def a_best_gain_of_zero(rng):
    bits = rng.permutation(list(product([0, 1], repeat=3)) * 2)
    return problem(rng, lambda: (bits, (bits.sum(axis=1) + rng.integers(2)) % 2), "no gain")


@case(edge=True, zh="不连续的编码")
def codes_with_gaps(rng):
    return recoded(rng, problem(rng, lambda: rivals(rng, "gini", weak=2)))
