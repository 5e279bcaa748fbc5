from functools import partial

import numpy as np

from grader import case, valid

from ...common import with_gaps
from .. import shared

mixed = partial(shared.mixed, queries=150)


def leads(k, train, label, test):
    """By what share of its total each test point's winner leads; 0 if the voters are in doubt."""
    totals = shared.tallies(k, train, label, test, weight=lambda distance: 1 / (distance + 1e-10))
    second, first = np.sort(np.c_[np.zeros(len(test)), totals], axis=1)[:, -2:].T
    return (1 - second / first) * shared.clear_neighbours(k, train, test)


@valid
def no_ties(k, train_feature, train_label, test_feature):
    if not (1 <= k <= len(train_feature) == len(train_label) and len(test_feature)):
        return False
    return leads(k, train_feature, train_label, test_feature).min() > 0.001


def problem(k, train, label, test, tests=40, least=0.03):
    """It keeps the closest votes, but none that rounding the weights could turn."""
    lead = leads(k, train, label, test)
    test = test[lead > least][lead[lead > least].argsort()[:tests]]
    return dict(k=k, train_feature=train, train_label=label, test_feature=test)


# Few classes and an odd k make tied counts rare, so that a plain majority is recognised as one.
@case(repeat=3, weight=2, zh="相互交错的类别")
def overlapping_classes(rng):
    k, columns = int(rng.choice([5, 7, 9])), int(rng.integers(2, 5))
    return problem(k, *mixed(rng, columns=columns, classes=3))


@case(zh="两个类别")
def two_classes(rng):
    return problem(5, *mixed(rng, columns=1, classes=2))


@case(zh="只取一个近邻")
def one_neighbour(rng):
    return problem(1, *mixed(rng))


@case(zh="全部样本参与投票")
def everyone_votes(rng):
    return problem(13, *mixed(rng, rows=13, columns=2))


@case(zh="距离都很小")
def small_distances(rng):
    return problem(7, *mixed(rng, columns=2, classes=2, spread=0.1))


@case(weight=0.5, zh="只有一个测试样本")
def one_test_point(rng):
    return problem(3, *mixed(rng, rows=8, columns=1), tests=1)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    train, label, test = mixed(rng, columns=2, classes=3)
    return problem(7, train, with_gaps(rng, label), test)


@case(edge=True, zh="距离为零")
def zero_distance(rng):
    train, label, test = mixed(rng, classes=3)
    inputs = problem(7, train, label, test, tests=30)
    return inputs | dict(test_feature=np.vstack([train[:10], inputs["test_feature"]]))


@case(edge=True, zh="距离相等的近邻")
def equally_distant_neighbours(rng):
    return problem(7, *shared.on_a_grid(rng))


@case(edge=True, zh="距离都很大")
def large_distances(rng):
    """Weights rounded to two decimals vanish; the wide lead spares those rounded to four."""
    return problem(6, *mixed(rng, spread=200), least=0.1)
