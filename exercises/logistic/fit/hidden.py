import numpy as np

from grader import case, check, valid

from ..shared import is_trainable, probabilities, safe_rate, start_matters
from .check import match_either


@valid
def any_start_will_do(x, y, eta=1e-3, n_iters=10000):
    if not (is_trainable(x, y, eta, n_iters) and np.isin(y, (0, 1)).all()):
        return False
    return not start_matters(probabilities(x, y[:, None], eta, n_iters, x)).any()


@check
def summed_or_mean(got, x, y, eta=1e-3, n_iters=10000):
    match_either(got, x, *probabilities(x, y[:, None], eta, n_iters, x)[:, 0, :, 0])


def problem(rng, rows, columns, n_iters=500, reach=2.0, intercept=True, share=0.5):
    """Classes that overlap, so that the loss has a lowest point, with this share in class 1."""
    x = rng.uniform(-reach, reach, (rows, columns)).round(3)
    scores = x @ rng.choice([-1, 1], columns) * 1.5 / reach + rng.logistic(size=rows)
    y = (scores > np.quantile(scores, 1 - share)).astype(int)
    if intercept:
        x = np.column_stack([np.ones(rows), x])
    return dict(x=x, y=y, eta=safe_rate(x), n_iters=n_iters)


def unfinished(rng, rows, n_iters, stride, columns=2):
    """Every step shows. The columns go together, so updating them one at a time shows too."""
    y = rng.permutation(np.arange(rows) % 2)
    x = ((2 * y[:, None] - 1) * rng.uniform(0.0025, 0.0045, (rows, columns))).round(4)
    x *= rng.choice([-1, 1], columns)
    return dict(x=x, y=y, eta=safe_rate(x, stride), n_iters=n_iters)


@case(zh="相互交错的类别")
def overlapping_classes(rng):
    return problem(rng, int(rng.integers(16, 21)), 2)


@case(zh="四列特征")
def four_columns(rng):
    return problem(rng, 30, 3, n_iters=900)


@case(zh="类别不均衡")
def unbalanced_classes(rng):
    return problem(rng, 16, 1, n_iters=600, share=0.25)


@case(zh="只有一列且没有截距")
def one_column_and_no_intercept(rng):
    return problem(rng, 12, 1, n_iters=200, intercept=False)


@case(zh="特征较小而学习率较大")
def small_features_and_a_large_rate(rng):
    return problem(rng, 14, 2, n_iters=300, reach=0.05, intercept=False)


@case(edge=True, zh="默认的学习率和迭代次数")
def default_settings(rng):
    inputs = problem(rng, 12, 2, reach=10, intercept=False)
    return dict(x=inputs["x"], y=inputs["y"])


@case(zh="只走一步")
def one_step(rng):
    return unfinished(rng, 4, n_iters=1, stride=0.9)


@case(zh="只走两小步")
def two_short_steps(rng):
    return unfinished(rng, 5, n_iters=2, stride=0.2)


@case(repeat=2, zh="只走几步")
def a_few_steps(rng):
    return unfinished(rng, int(rng.integers(5, 9)), n_iters=int(rng.integers(3, 11)), stride=0.6)


@case(edge=True, repeat=2, zh="列数多于样本数")
def more_columns_than_samples(rng):
    steps, columns = int(rng.integers(2, 7)), int(rng.integers(3, 5))
    return unfinished(rng, 2, steps, stride=rng.uniform(0.15, 0.5), columns=columns)


@case(edge=True, zh="走很多小步")
def many_short_steps(rng):
    return unfinished(rng, 2, n_iters=int(rng.integers(6000, 7000)), stride=0.0002)
