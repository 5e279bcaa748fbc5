import numpy as np

from grader import case, valid

from ...common import distances, with_gaps
from ..shared import are_labels, are_tables, clear_neighbours


@valid
def no_ties(feature, label, folds, candidates):
    if not (are_tables(feature) and are_labels(label, feature) and folds.shape == label.shape):
        return False
    numbers, sizes = np.unique(folds, return_counts=True)
    return (
        len(set(label)) == 2
        and len(numbers) >= 2
        and numbers.tolist() == list(range(len(numbers)))
        and 1 <= len(candidates) == len(set(candidates))
        and all(k % 2 == 1 and 1 <= k <= len(folds) - sizes.max() for k in candidates)
        and all(
            clear_neighbours(k, feature[folds != fold], feature[folds == fold]).all()
            for fold in numbers
            for k in candidates
        )
    )


def problem(rng, sizes, candidates, columns=2, apart=1.5, spread=2.0):
    """Two clouds of points, dealt at random into folds of these sizes."""
    label = rng.permutation(sum(sizes)) % 2
    feature = rng.normal(size=(len(label), columns))
    feature[:, 0] += apart * label
    feature = (feature * spread).round(3)
    folds = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    return dict(feature=feature, label=label, folds=folds, candidates=candidates)


def pooling_picks_another_k(feature, label, folds, candidates):
    """Whether no candidate with the most samples right has the highest score."""
    apart = np.where(folds[:, None] == folds, np.inf, distances(feature, feature))
    agrees = label[apart.argsort(axis=1)] == label[:, None]
    right = np.array([agrees[:, :k].mean(axis=1) > 0.5 for k in candidates])
    counts = right.sum(axis=1)
    scores = np.mean([right[:, folds == fold].mean(axis=1) for fold in np.unique(folds)], axis=0)
    return scores[counts == counts.max()].max() < scores.max() - 1e-3


@case(repeat=3, weight=2, zh="各折大小相同")
def equal_folds(rng):
    """The features are of different sizes, so scaling them changes the result."""
    spread = [2, 0.5, 6, 3][: rng.integers(2, 5)]
    return problem(rng, [8] * 5, [1, 3, 5, 7, 9], columns=len(spread), spread=spread)


@case(zh="只有两折")
def two_folds(rng):
    return problem(rng, [13, 13], [1, 5, 13], columns=1)


@case(zh="留一法")
def leave_one_out(rng):
    return problem(rng, [1] * 16, [1, 3, 7, 15])


@case(zh="只有一个候选值")
def one_candidate(rng):
    return problem(rng, [8] * 3, [5], apart=0.5)


@case(weight=0.5, zh="得分并列")
def tied_scores(rng):
    return problem(rng, [5] * 4, [1, 3, 5], apart=12)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    inputs = problem(rng, [9] * 4, [3, 5, 7])
    return inputs | dict(label=with_gaps(rng, inputs["label"]))


@case(edge=True, zh="各折大小不同")
def unequal_folds(rng):
    while True:
        inputs = problem(rng, rng.permutation([2, 3, 12, 19]), [1, 3, 5, 9], apart=1)
        if pooling_picks_another_k(**inputs):
            return inputs


@case(edge=True, zh="候选值没有排序")
def candidates_out_of_order(rng):
    return problem(rng, [11] * 3, [*rng.permutation([5, 9, 21]).tolist(), 1, 3])


@case(edge=True, zh="距离相等的近邻")
def equally_distant_neighbours(rng):
    """Each place holds three samples of one fold, which vote together but need not agree."""
    inputs, place = problem(rng, [5] * 3, [3, 9, 15, 21, 27]), rng.permutation(45) // 3
    feature, folds = inputs["feature"][place], inputs["folds"][place]
    return inputs | dict(feature=feature, folds=folds, label=rng.permutation(45) % 2)
