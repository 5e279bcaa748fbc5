import numpy as np

from grader import Inputs, case, valid


@valid
def within_range(x, y, p=2):
    is_pair = x.ndim == 1 and x.shape == y.shape and len(x)
    return is_pair and 1 <= p <= 20 and np.abs([x, y]).max() <= 100


def pair(rng, features, spread=9.0, **order):
    """The differences are of both signs."""
    x = rng.uniform(-9, 9, features).round(2)
    signs = rng.permutation(np.resize([1, -1], features))
    return dict(x=x, y=(x + signs * spread * rng.uniform(0.5, 1, features)).round(3), **order)


@case(zh="曼哈顿距离")
def manhattan(rng):
    return pair(rng, int(rng.integers(3, 8)), p=1)


@case(zh="省略 p")
def p_left_out(rng):
    return Inputs(pair(rng, 3), call="distance(x, y)")


@case(zh="p 为奇数")
def odd_order(rng):
    return pair(rng, 30, p=int(rng.choice([3, 5, 7])))


@case(zh="p 为较大的偶数")
def high_even_order(rng):
    return pair(rng, 8, spread=80, p=int(rng.choice([16, 18, 20])))


@case(weight=0.5, zh="只有一个特征")
def one_feature(rng):
    return pair(rng, 1, p=3)


@case(edge=True, repeat=2, zh="p 为小数")
def fractional_order(rng):
    return pair(rng, 4, p=round(int(rng.integers(1, 4)) + rng.uniform(0.2, 0.8), 1))


@case(edge=True, zh="两个样本相同或非常接近")
def equal_or_very_close_samples(rng):
    call = "distance(x.copy(), x.copy(), p), distance(x, y, p)"
    return Inputs(pair(rng, 5, spread=0.02, p=3), call=call)
