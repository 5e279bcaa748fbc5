import numpy as np

from grader import Inputs, Wrong, as_array, case, check, valid

from ...common import with_gaps
from ..shared import are_labels, are_tables, clear_neighbours, mixed, on_a_grid, tallies

REFITTED = """
model = kNNClassifier(k)
model.fit(-feature, label.max() - label)
model.predict(queries.copy())
model.fit(feature, label)
model.predict(queries.copy())
other = kNNClassifier(1)
other.fit(-feature, label.max() - label)
model.predict(queries)
"""


@check
def any_leading_label(got, k, feature, label, queries):
    got, classes = as_array(got, (len(queries),)), np.unique(label)
    votes = tallies(k, feature, label, queries).astype(int)
    own = (votes * (got[:, None] == classes)).sum(axis=1)
    for row in np.flatnonzero(own < votes.max(axis=1)):
        leader, most = classes[votes[row].argmax()], votes[row].max()
        raise Wrong(
            f"for row {row} of queries you predicted {got[row]:g}, which has {own[row]} of the "
            f"{k} votes; {leader} has {most}",
            f"对 queries 的第 {row} 行，你预测的是 {got[row]:g}，它在 {k} 票中得了 {own[row]} 票，"
            f"而 {leader} 得了 {most} 票",
        )


@valid
def voters_are_clear(k, feature, label, queries):
    if not (are_tables(feature, queries) and are_labels(label, feature)):
        return False
    return 1 <= k <= len(feature) and clear_neighbours(k, feature, queries).all()


def problem(k, feature, label, queries, tests=30, ties=False):
    votes = tallies(k, feature, label, queries)
    leaders = (votes == votes.max(axis=1, keepdims=True)).sum(axis=1)
    queries = queries[clear_neighbours(k, feature, queries) & (ties | (leaders == 1))]
    return dict(k=k, feature=feature, label=label, queries=queries[:tests])


@case(repeat=3, weight=2, zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(int(rng.integers(5, 10)), *mixed(rng, columns=int(rng.integers(2, 5))))


@case(weight=2, zh="两个类别")
def two_classes(rng):
    """Its features are of different sizes, so scaling them changes the result."""
    return problem(5, *mixed(rng, classes=2, spread=[0.5, 3, 20]))


@case(zh="只取一个近邻")
def one_neighbour(rng):
    return problem(1, *mixed(rng, classes=3))


@case(weight=0.5, zh="全部样本为一个新样本投票")
def everyone_votes_on_one_point(rng):
    return problem(9, *mixed(rng, rows=9, columns=1), tests=1)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    feature, label, queries = mixed(rng)
    return problem(7, feature, with_gaps(rng, label), queries)


@case(edge=True, zh="票数并列")
def tied_votes(rng):
    return problem(5, *mixed(rng), ties=True)


@case(edge=True, zh="距离相等或为零")
def equal_and_zero_distances(rng):
    feature, label, queries = on_a_grid(rng)
    return problem(7, feature, label, np.vstack([feature[:20], queries]))


@case(edge=True, zh="重新训练与两个分类器")
def refitting_and_two_classifiers(rng):
    return Inputs(problem(5, *mixed(rng)), call=REFITTED)
