import numpy as np

from grader import case, valid


def clear_cut(k, train_feature, train_label, test_feature, lead=0.001):
    """For each test point, whether its k nearest and their winner are both beyond doubt."""
    distances = np.linalg.norm(test_feature[:, None] - train_feature, axis=2)
    order = distances.argsort(axis=1)
    ranked = np.take_along_axis(distances, order, axis=1)
    gap = ranked[:, k] - ranked[:, k - 1] if k < len(train_feature) else 1
    is_class = train_label[order[:, :k], None] == np.unique(train_label)
    totals = np.sort((is_class / (ranked[:, :k, None] + 1e-10)).sum(axis=1), axis=1)
    runner_up = totals[:, -2] if totals.shape[1] > 1 else 0
    return (gap > 1e-4) & (runner_up < (1 - lead) * totals[:, -1])


@valid
def no_ties(k, train_feature, train_label, test_feature):
    if not (1 <= k <= len(train_feature) == len(train_label) and len(test_feature)):
        return False
    return clear_cut(k, train_feature, train_label, test_feature).all()


def problem(rng, k, rows=60, columns=3, tests=40, classes=None, spread=3.0, lead=0.001):
    """Classes that overlap heavily, so that the details of the vote decide."""
    if classes is None:
        classes = rng.choice(np.arange(1, 30), 4, replace=False)
    train = rng.normal(0, spread, (rows, columns)).round(3)
    labels = rng.choice(classes, rows)
    test = rng.normal(0, spread, (tests + 10, columns)).round(3)
    test = test[clear_cut(k, train, labels, test, lead)][:tests]
    return dict(k=k, train_feature=train, train_label=labels, test_feature=test)


@case(repeat=4, weight=2, zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, k=int(rng.integers(4, 9)), columns=int(rng.integers(2, 5)))


@case(zh="两个类别")
def two_classes(rng):
    return problem(rng, k=4, columns=2, classes=[0, 1])


@case(zh="只取一个近邻")
def one_neighbour(rng):
    return problem(rng, k=1)


@case(zh="全部样本参与投票")
def everyone_votes(rng):
    return problem(rng, k=12, rows=12, columns=2)


@case(zh="距离为零")
def zero_distance(rng):
    inputs = problem(rng, k=7, tests=25)
    seen = inputs["train_feature"][:10]
    return inputs | dict(test_feature=np.vstack([seen, inputs["test_feature"]]))


@case(zh="距离相等的近邻")
def equally_distant_neighbours(rng):
    """Whole coordinates, so that several voters share a distance, or even a place."""
    inputs = problem(rng, k=7)
    train = rng.integers(0, 7, (60, 2)).astype(float)
    test = rng.permutation(np.mgrid[:7:0.5, 0.5:7].reshape(2, -1).T)
    test = test[clear_cut(7, train, inputs["train_label"], test)][:40]
    return inputs | dict(train_feature=train, test_feature=test)


@case(zh="距离都很小")
def small_distances(rng):
    return problem(rng, k=6, spread=0.1)


@case(zh="距离都很大")
def large_distances(rng):
    """Weights rounded to two decimals vanish; the wide lead spares those rounded to four."""
    return problem(rng, k=6, spread=200, lead=0.1)


@case(weight=0.5, zh="只有一个测试样本")
def one_test_point(rng):
    return problem(rng, k=3, rows=8, columns=1, tests=1)
