import numpy as np

from grader import case, valid

from ..shared import are_midpoints, with_midpoints


@valid
def sure_to_settle(learning_rate, max_iter, data, label, queries):
    """By Novikoff's bound, even one correction in each pass is enough, in any order."""
    if not (are_midpoints(queries, data, label) and set(label) == {-1, 1} and learning_rate > 0):
        return False
    normal = data[label == 1].mean(axis=0) - data[label == -1].mean(axis=0)
    low, high = (data[label == -1] @ normal).max(), (data[label == 1] @ normal).min()
    if high <= low:
        return False
    margin = (high - low) / 2 / np.linalg.norm([*normal, (high + low) / 2])
    start = np.sqrt(data.shape[1] + 1) / learning_rate
    return ((data**2).sum(axis=1).max() + 1 + 2 * start * margin) / margin**2 <= max_iter


def problem(rng, columns, offset, sizes=None, rate=None):
    """Two classes around a boundary that is `offset` from the origin, towards class 1."""
    label = rng.permutation(np.repeat(rng.permutation([-1, 1]), sizes or rng.integers(7, 11, 2)))
    points = rng.uniform(-1.5, 1.5, (len(label), columns))
    for each in (-1, 1):
        points[label == each] -= points[label == each].mean(axis=0)
    points[:, 0] = offset + label * rng.uniform(0.9, 1.4, len(label))
    data = (points @ np.linalg.qr(rng.normal(size=(columns, columns)))[0]).round(4)
    return dict(
        learning_rate=rate or float(rng.choice([0.1, 0.2, 0.5])),
        max_iter=200,
        data=data,
        label=label,
        queries=with_midpoints(rng, data, label),
    )


@case(repeat=4, zh="分界面不经过原点")
def a_boundary_away_from_the_origin(rng):
    return problem(rng, int(rng.integers(2, 5)), offset=2)


@case(zh="两类分居原点两侧")
def classes_on_either_side_of_the_origin(rng):
    return problem(rng, 4, offset=0, rate=0.05)


@case(zh="两类样本数量悬殊")
def unequal_classes(rng):
    return problem(rng, 2, offset=1.8, sizes=(3, 15))


@case(repeat=2, zh="一个取值为正的特征")
def one_positive_feature(rng):
    """The stub's start scores every sample above 0."""
    inputs = problem(rng, 1, offset=-2.2, rate=0.2)
    return inputs | dict(data=abs(inputs["data"]), queries=abs(inputs["queries"]))
