import numpy as np

from grader import Inputs, case, valid

from ..boosting import PATCHES, PATCHES_IN_SPACE, SLANT, STRIPES, grid

EACH_LABELLING = """
predictions = []
for rounds, labels in zip(n_estimators, y):
    model = AdaBoost(rounds, learning_rate)
    model.fit(X.copy(), labels)
    predictions += [model.predict(sample) for sample in queries.copy()]
np.ravel(predictions)
"""


@valid
def values_more_than_1_apart(learning_rate, X, y):
    gaps = np.concatenate([np.diff(np.unique(column)) for column in X.T])
    return learning_rate in (0.5, 1) and set(y.flat) == {1, -1} and (gaps > 1).all()


def problem(rng, X, y, n_estimators=50, learning_rate=1.0, truth=None, call=None):
    """The queries are the training points, since between them a threshold may lie anywhere."""
    order = rng.permutation(len(X))
    args = dict(n_estimators=n_estimators, learning_rate=learning_rate, X=X, y=y, queries=X[order])
    truth = (y if truth is None else truth)[..., order].ravel()
    return Inputs(args, call=call, secret=dict(truth=truth))


@case(zh="倾斜的边界")
def a_slanted_boundary(rng):
    return problem(rng, *grid(rng, SLANT))


@case(zh="条纹")
def stripes(rng):
    return problem(rng, *grid(rng, STRIPES), n_estimators=60)


@case(zh="不规则的区域")
def uneven_patches(rng):
    return problem(rng, *grid(rng, PATCHES), learning_rate=0.5)


@case(zh="三个特征")
def three_features(rng):
    return problem(rng, *grid(rng, PATCHES_IN_SPACE))


@case(zh="强的树桩胜过弱的树桩")
def a_strong_stump_outvotes_a_weak_one(rng):
    """One label at each end is wrong. The second stump chases one, with a fifth of the say."""
    X, truth = grid(rng, [[-1, -1, 1, 1]], copies=10)
    y = truth.copy()
    y[[X.argmin(), X.argmax()]] *= -1
    return problem(rng, X, y, n_estimators=2, truth=truth)


@case(zh="只迭代四轮")
def only_four_rounds(rng):
    """Many rounds make up for a miswritten α, but four do not. With the right one, every total is
    at least 0.4 on its right side, whether stumps are chosen by their error or by Gini's index."""
    X, truth = grid(rng, [[1, -1, 1, -1]], copies=[11, 3, 4, 9])
    y = truth.copy()
    y[np.flatnonzero((X == X.T).sum(axis=1) == 11)[:2]] *= -1
    return problem(rng, X, y, n_estimators=4, truth=truth)


@case(weight=3, zh="零星的错误标签")
def scattered_wrong_labels(rng):
    """Six lone points are mislabelled. Whatever memorises the training set repeats them all, which
    two stumps cannot. The points are also learnt as stripes, so that a lone stump earns nothing."""
    X, halves = grid(rng, [[-1] * 24 + [1] * 24])
    place = X[:, 0].argsort().argsort()
    stripes = np.where(place // 12 % 2, 1, -1)
    flipped = np.isin(place, np.array([4, 10, 16, 31, 37, 43]) + rng.integers(-1, 2, 6))
    y = np.array([np.where(flipped, -halves, halves), stripes])
    return problem(rng, X, y, [2, 20], truth=np.array([halves, stripes]), call=EACH_LABELLING)


@case(edge=True, zh="一个树桩就能全部分对")
def a_stump_with_no_error(rng):
    """The same points are also learnt as stripes, so that a lone stump earns nothing here."""
    X, y = grid(rng, STRIPES)
    column = X[:, rng.integers(2)]
    halves = np.where(column > np.median(column), 1, -1) * rng.choice([-1, 1])
    return problem(rng, X, np.array([halves, y]), [50, 50], call=EACH_LABELLING)
