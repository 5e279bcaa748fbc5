import numpy as np

from grader import case, check, valid

from ..shared import is_trainable, probabilities, safe_rate, start_matters
from .check import match_one


def tables_for(x, y, queries, eta, n_iters):
    return probabilities(x, y[:, None] == np.unique(y), eta, n_iters, queries)


def clear_cut(tables):
    """For each query, whether its probabilities and its winner are both beyond doubt."""
    ranked = np.sort(tables[:, 0], axis=2)
    return (ranked[..., -1] - ranked[..., -2] >= 0.03).all(axis=0) & ~start_matters(tables)


@valid
def clear_winners(x, y, queries, eta, n_iters):
    if not (is_trainable(x, y, eta, n_iters) and len(np.unique(y)) >= 2 and y.min() >= 0):
        return False
    if not (len(queries) and queries.shape[1:] == x.shape[1:]):
        return False
    return clear_cut(tables_for(x, y, queries, eta, n_iters)).all()


@check
def summed_or_mean(got, x, y, queries, eta, n_iters):
    tables = tables_for(x, y, queries, eta, n_iters)[:, 0]
    match_one(got, [(np.unique(y)[table.argmax(axis=1)], table) for table in tables])


def problem(rng, sizes, columns=2, queries=12, n_iters=400, scale=None, unsure=False):
    """Classes of these sizes that overlap. With a `scale`, there is no column of ones."""
    while True:
        y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
        y = np.roll(y, -y.argmax())  # so that the classes never first appear in ascending order
        centres = rng.uniform(-0.7, 0.7, (len(sizes), columns))
        points = np.vstack([centres[y], np.zeros((60, columns))])
        points += rng.uniform(-1.5, 1.5, points.shape)
        if scale:
            points = (points * scale).round(4)
        else:
            points = np.column_stack([np.ones(len(points)), points.round(2)])
        x, pool = np.split(points, [len(y)])
        inputs = dict(x=x, y=y, eta=safe_rate(x), n_iters=n_iters)
        tables = tables_for(queries=pool, **inputs)
        usable = clear_cut(tables)
        if unsure:
            usable &= tables[0, 0].max(axis=1) < 0.48
        if usable.sum() >= queries:
            return inputs | dict(queries=pool[usable][:queries])


@case(repeat=2, zh="三个类别")
def three_classes(rng):
    return problem(rng, [6, 6, 6])


@case(zh="五个类别")
def five_classes(rng):
    return problem(rng, [4, 4, 4, 4, 4], columns=1)


@case(zh="类别不均衡")
def unbalanced_classes(rng):
    return problem(rng, [12, 7, 5], n_iters=500)


@case(zh="没有模型达到 0.5", name="no model reaches 0.5")
def no_model_is_sure(rng):
    return problem(rng, [5, 5, 5, 5], queries=8, unsure=True)


@case(zh="特征较小而学习率较大")
def small_features_and_a_large_rate(rng):
    return problem(rng, [5, 5, 5], n_iters=200, scale=0.05)


@case(zh="只走几步")
def a_few_steps(rng):
    """Classes well apart, so that every further step would still change the models."""
    y = rng.permutation(np.arange(6) % 3)
    angles = 2 * np.pi * (np.tile(y, 2) / 3 + rng.random()) + rng.uniform(-0.4, 0.4, 12)
    x, queries = np.split((0.004 * np.column_stack([np.cos(angles), np.sin(angles)])).round(4), 2)
    return dict(x=x, y=y, queries=queries, eta=safe_rate(x, 0.4), n_iters=3)


@case(edge=True, zh="标签不连续")
def labels_with_gaps(rng):
    """One label has a single digit, so that sorting them as text shows too."""
    inputs = problem(rng, [5, 5, 5], columns=1, n_iters=300)
    return inputs | dict(y=rng.integers([3, 10, 20], [10, 20, 30])[inputs["y"]])


@case(edge=True, zh="两个类别")
def two_classes(rng):
    return problem(rng, [7, 7], n_iters=300)


@case(edge=True, zh="只有一个待分类样本")
def one_query(rng):
    return problem(rng, [4, 4, 4], columns=1, queries=1, n_iters=200)
