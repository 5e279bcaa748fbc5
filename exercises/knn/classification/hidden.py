"""The data are generated, so there is nowhere to look their labels up.

A test sample is kept only if every classifier that the page allows gives it its true label. The
reference's result is therefore the truth.
"""

import numpy as np

from grader import case, valid

from ...common import with_gaps
from ..shared import are_labels, are_tables

LARGEST_K = 15
UNCLEAR = -1
BOARD = [(row, column) for row in range(3) for column in range(3)]


def agreed_labels(train, label, test):
    """The label that wins for each k, order p and usual scaling; or UNCLEAR.

    A label that leads for every k also wins when nearer votes weigh more.
    """
    offsets = np.abs(test[:, None] - train)
    leader = label[offsets.sum(axis=2).argmin(axis=1)]
    agrees = label == leader[:, None]
    clear = np.ones(len(test), dtype=bool)
    for scale in (1, train.std(axis=0), np.ptp(train, axis=0)):
        for p in (1, 2):
            # Ties in distance go against the leader.
            distances = np.linalg.norm(offsets / scale, ord=p, axis=2) + 1e-6 * agrees
            votes = np.take_along_axis(agrees, distances.argsort(axis=1)[:, :LARGEST_K], axis=1)
            clear &= (2 * votes.cumsum(axis=1) > np.arange(1, LARGEST_K + 1)).all(axis=1)
    return np.where(clear, leader, UNCLEAR)


@valid
def any_choice_will_do(train_feature, train_label, test_feature):
    if not (are_tables(train_feature, test_feature) and are_labels(train_label, train_feature)):
        return False
    sizes = np.unique(train_label, return_counts=True)[1]
    return (
        len(train_label) >= 24
        and len(sizes) >= 2
        and sizes.min() >= 10
        and np.ptp(train_feature, axis=0).all()
        and UNCLEAR not in agreed_labels(train_feature, train_label, test_feature)
    )


def problem(rng, cells, owners, tested=None, tests=40):
    """A cluster of 20 samples in each cell of a grid, of the class that `owners` gives it."""
    centres = 7.0 * np.array(cells) + rng.uniform(10, 40, len(cells[0]))
    truth = np.array(owners)
    cluster = rng.permutation(np.arange(20 * len(cells)) % len(cells))
    train, label = rng.normal(centres[cluster]).round(2), truth[cluster]
    for row in range(0, len(label), 20):
        label[row] = rng.choice(np.setdiff1d(truth, label[row]))

    cluster = np.resize(range(len(cells)) if tested is None else tested, 2 * tests)
    test = rng.normal(centres[cluster]).round(2)
    test = test[agreed_labels(train, label, test) == truth[cluster]][:tests]
    return dict(train_feature=train, train_label=label, test_feature=rng.permutation(test))


def scattered(rng, count, features, width=3):
    """Different cells of a grid."""
    chosen = rng.choice(width**features, count, replace=False)
    return np.transpose(np.unravel_index(chosen, [width] * features))


@case(repeat=2, weight=2, zh="每类有多个簇")
def several_clusters_to_a_class(rng):
    return problem(rng, scattered(rng, 9, 3), [0, 1, 2] * 3)


@case(weight=2, zh="棋盘状的两个类别")
def two_classes_as_a_chessboard(rng):
    return problem(rng, BOARD, [0, 1] * 4 + [0])


@case(weight=2, zh="很多特征")
def many_features(rng):
    """Each of the six features is all that tells some two classes apart."""
    return problem(rng, np.vstack([np.zeros(6), np.eye(6)]), [0, 1, 2, 3, 1, 2, 3], [*range(7), 0])


@case(zh="类别大小悬殊")
def classes_of_unequal_size(rng):
    return problem(rng, scattered(rng, 5, 1, width=5), [0, 1, 2, 2, 2])


@case(weight=0.25, zh="只有一个测试样本")
def one_test_sample(rng):
    return problem(rng, scattered(rng, 3, 2), [0, 1, 2], tests=1)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    return problem(rng, BOARD, with_gaps(rng, np.arange(9) % 4))


@case(edge=True, zh="测试样本只来自一角")
def test_samples_from_one_corner(rng):
    return problem(rng, BOARD, [0, 1, 2, 2, 3, 0, 1, 0, 3], tested=[0, 1, 3, 4])
