from itertools import product

import numpy as np

from grader import case, valid

from ...common import with_gaps
from ..shared import entropy, gini
from ..thresholds import is_problem, possible_labels, telling_rows


@valid
def ties_do_not_matter(max_depth, feature, label, test_feature):
    if not is_problem(feature, label, test_feature, max_depth) or (feature % 0.5).any():
        return False
    possible = possible_labels(feature, label, test_feature, gini, max_depth)
    return label.min() >= 0 and (possible.sum(axis=1) == 1).all()


def problem(rng, depth, columns=2, classes=3, values=None, on_threshold=False):
    """Entropy would give other answers, and so would one split more. Each column's values all
    differ, unless it has only so many `values`."""
    while True:
        halves = [rng.choice(values or 100, 30, replace=bool(values)) for _ in range(columns)]
        feature = np.column_stack(halves) / 2 - 10
        height = feature @ rng.normal(size=columns)
        label = (height + rng.normal(0, height.std(), 30)).argsort().argsort() * classes // 30
        test = rng.integers(2 * (values or 100), size=(200, columns)) / 4 - 10
        test = test if on_threshold else (test + 0.1).round(2)
        rules = [(test, entropy, depth)]
        rules += [(test, gini, depth + 1)] if depth else []
        rules += [(test + 0.1, gini, depth)] if on_threshold else []
        others = (possible_labels(feature, label, *rule) for rule in rules)
        if kept := telling_rows(possible_labels(feature, label, test, gini, depth), others):
            return dict(max_depth=depth, feature=feature, label=label, test_feature=test[kept])


@case(zh="只划分一次")
def one_split(rng):
    return problem(rng, 1, columns=4, classes=2)


@case(repeat=3, zh="限制深度")
def a_limit_on_depth(rng):
    return problem(rng, int(rng.integers(2, 4)), rng.integers(1, 4), rng.integers(2, 5))


@case(repeat=2, zh="不限深度")
def no_limit_on_depth(rng):
    return problem(rng, None, classes=rng.integers(2, 4))


@case(edge=True, zh="重复的取值")
def repeated_values(rng):
    return problem(rng, None, values=4)


@case(edge=True, zh="恰好等于阈值的样本")
def values_on_a_threshold(rng):
    return problem(rng, 2, on_threshold=True)


@case(edge=True, zh="任何划分都没有改善")
def no_split_helps_alone(rng):
    corners = rng.permutation(list(product([0, 1], repeat=3)))
    feature = corners * rng.integers(2, 9, 3) + rng.integers(9, size=3) / 2
    label = (corners.sum(axis=1) + rng.integers(2)) % 2
    return dict(max_depth=None, feature=feature, label=label, test_feature=feature[:6] + 0.1)


@case(edge=True, zh="不连续的标签")
def labels_with_gaps(rng):
    inputs = problem(rng, 2)
    return inputs | dict(label=with_gaps(rng, inputs["label"]))
