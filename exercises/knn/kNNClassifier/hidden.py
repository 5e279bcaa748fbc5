from collections import Counter

import numpy as np

from grader import Inputs, Wrong, as_array, case, check, valid

from ..shared import are_labels, are_tables, clear_neighbours, distances

REFITTED = """
model = kNNClassifier(k)
model.fit(-feature, label + 1)
model.predict(queries.copy())
model.fit(feature, label)
model.predict(queries.copy())
other = kNNClassifier(1)
other.fit(-feature, label + 1)
model.predict(queries)
"""


def tallies(k, feature, label, queries):
    nearest = distances(queries, feature).argsort(axis=1)[:, :k]
    return [Counter(voters) for voters in label[nearest].tolist()]


@check
def any_leading_label(got, k, feature, label, queries):
    got = as_array(got, (len(queries),))
    for row, votes in enumerate(tallies(k, feature, label, queries)):
        leader, most = votes.most_common(1)[0]
        if (count := votes[got[row]]) < most:
            raise Wrong(
                f"for row {row} of queries you predicted {got[row]:g}, which has {count} of the "
                f"{k} votes; {leader} has {most}",
                f"对 queries 的第 {row} 行，你预测的是 {got[row]:g}，它在 {k} 票中得了 {count} 票，"
                f"而 {leader} 得了 {most} 票",
            )


@valid
def voters_are_clear(k, feature, label, queries):
    if not (are_tables(feature, queries) and are_labels(label, feature)):
        return False
    return 1 <= k <= len(feature) and clear_neighbours(k, feature, queries).all()


def problem(rng, k, rows=60, columns=3, tests=30, classes=None, spread=3.0):
    """Classes that overlap heavily, so that the details of the vote decide."""
    if classes is None:
        classes = rng.choice(np.arange(4, 90), 4, replace=False)
    feature = rng.normal(0, spread, (rows, columns)).round(3)
    label = rng.permutation(np.resize(classes, rows))
    queries = rng.normal(0, spread, (tests + 10, columns)).round(3)
    queries = queries[clear_neighbours(k, feature, queries)][:tests]
    return dict(k=k, feature=feature, label=label, queries=queries)


@case(repeat=3, weight=2, zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, k=int(rng.integers(5, 10)), columns=int(rng.integers(2, 5)))


@case(weight=2, zh="两个类别")
def two_classes(rng):
    return problem(rng, k=5, columns=2, classes=[0, 1])


@case(zh="只取一个近邻")
def one_neighbour(rng):
    return problem(rng, k=1)


@case(zh="票数并列")
def tied_votes(rng):
    return problem(rng, k=4, columns=1)


@case(zh="特征的量级不同")
def features_of_different_sizes(rng):
    return problem(rng, k=3, spread=[0.5, 3, 20])


@case(zh="距离为零")
def zero_distance(rng):
    inputs = problem(rng, k=3, spread=0.3)
    return inputs | dict(queries=inputs["feature"][:30].copy())


@case(zh="距离相等的近邻")
def equally_distant_neighbours(rng):
    """Whole coordinates, so that several voters share a distance, or even a place."""
    feature = rng.integers(0, 7, (60, 2)).astype(float)
    queries = rng.permutation(np.mgrid[:7:0.5, :7:0.5].reshape(2, -1).T)
    queries = queries[clear_neighbours(7, feature, queries)][:30]
    return problem(rng, k=7) | dict(feature=feature, queries=queries)


@case(zh="重新训练与两个分类器")
def refitting_and_two_classifiers(rng):
    return Inputs(problem(rng, k=5), call=REFITTED)


@case(weight=0.25, zh="全部样本参与投票")
def everyone_votes(rng):
    return problem(rng, k=9, rows=9, tests=8)


@case(weight=0.25, zh="只有一个新样本")
def one_new_point(rng):
    return problem(rng, k=3, rows=8, columns=2, tests=1)
