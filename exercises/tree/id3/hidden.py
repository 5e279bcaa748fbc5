from itertools import product

import numpy as np

from grader import case, valid

from ..shared import (
    best_columns,
    close_call,
    codes,
    commonest,
    grouped,
    is_table,
    labelled,
    many_against_few,
    near_miss,
    table,
)

UNSEEN = 20  # beyond every code


def possible_labels(feature, label, test_feature):
    """For each test row, what it gets from any of the trees that ties allow."""
    found = [set() for _ in test_feature]

    def visit(rows, tests, columns):
        ends = not columns or len({row[-1] for row in rows}) == 1
        for column in [None] if ends else best_columns(rows, columns):
            branches = {} if ends else grouped(rows, column)
            for value, group in grouped(tests, -1 if ends else column).items():
                if value in branches:
                    visit(branches[value], group, columns - {column})
                else:
                    for test in group:
                        found[test[-1]] |= commonest(rows)

    numbered = labelled(test_feature, np.arange(len(test_feature)))
    visit(labelled(feature, label), numbered, set(range(feature.shape[1])))
    return found


@valid
def ties_do_not_matter(feature, label, test_feature):
    if not (is_table(feature, label) and is_table(test_feature)):
        return False
    return feature.shape[1] == test_feature.shape[1] and all(
        len(labels) == 1 for labels in possible_labels(feature, label, test_feature)
    )


def problem(rng, feature, label, unseen=False, tests=60):
    """Test rows from every combination of the columns' values, less those that a tie decides."""
    values = [sorted(set(column)) + [UNSEEN] * unseen for column in feature.T.tolist()]
    test = rng.permutation(list(product(*values)))[: tests + 30]
    clear = [len(labels) == 1 for labels in possible_labels(feature, label, test)]
    return dict(feature=feature, label=label, test_feature=test[clear][:tests])


def varied(rng, *shape, unseen=False, **options):
    """A problem in which no one label is the answer to nearly everything."""
    while True:
        inputs = problem(rng, *table(rng, *shape, **options), unseen)
        answers = [min(labels) for labels in possible_labels(**inputs)]
        if answers and max(map(answers.count, answers)) < 0.75 * len(answers):
            return inputs


@case(repeat=3, weight=2, zh="多层的树")
def a_deep_tree(rng):
    return varied(rng, 70, rng.permutation([2, 2, 3, 3, 5]), classes=3, noise=0.3)


@case(weight=2, zh="没有训练样本的分支")
def branches_with_no_samples(rng):
    return varied(rng, 40, [4, 4, 4], classes=4)


@case(weight=2, zh="训练时从未见过的取值")
def values_never_seen(rng):
    return varied(rng, 60, [3, 2, 3], classes=3, unseen=True)


@case(zh="特征相同而标签不同")
def equal_rows_with_different_labels(rng):
    return varied(rng, 80, [2, 3, 2], classes=3, noise=0.7)


@case(zh="增益很接近的两个特征")
def two_features_with_close_gains(rng):
    return problem(rng, *close_call(rng), unseen=True)


@case(zh="增益到第三位小数才有差别")
def gains_that_differ_in_the_third_decimal(rng):
    return problem(rng, *near_miss(rng), unseen=True, tests=27)


@case(zh="取值多的特征与取值少的特征")
def many_values_against_few(rng):
    return problem(rng, *many_against_few(rng), unseen=True)


@case(zh="最大增益为零")
def a_best_gain_of_zero(rng):
    bits = rng.permutation(list(product([0, 1], repeat=3)) * 2)
    feature = np.column_stack([codes(rng, 2)[column] for column in bits.T])
    return problem(rng, feature, codes(rng, 2)[bits.sum(axis=1) % 2])


@case(zh="只有一个特征")
def one_feature(rng):
    return varied(rng, 35, [6], classes=4, noise=0.4, unseen=True)


@case(weight=0.25, zh="只有一个训练样本")
def one_training_sample(rng):
    return problem(rng, *table(rng, 1, [2, 2]), unseen=True, tests=1)
