import numpy as np

from grader import Inputs, case, valid


@valid
def a_boundary_and_labelled_samples(x, y, w, C):
    if not (x.size and x.shape == (len(y), len(w))):
        return False
    return np.isin(y, [-1, 1]).all() and np.linalg.norm(w) >= 0.1 and C > 0


def problem(rng, rows=20, columns=3, scale=1.0):
    """Both classes, and at the usual scale no loss above 10."""
    x = rng.uniform(-1.5, 1.5, (rows, columns)).round(2)
    w = (rng.uniform(-1, 1, columns) * scale).round(2)
    b, C = round(rng.uniform(-1, 1), 2), round(rng.uniform(0.1, 5), 2)
    return dict(x=x, y=rng.permutation(np.resize([-1, 1], rows)), w=w, b=b, C=C)


@case(repeat=5, zh="随机样本")
def random_samples(rng):
    return problem(rng, rows=int(rng.integers(10, 41)), columns=int(rng.integers(2, 6)))


@case(edge=True, zh="远离决策边界的样本")
def far_from_the_boundary(rng):
    return problem(rng, scale=60)


@case(edge=True, zh="恰在决策边界或间隔边界上")
def on_the_boundary_and_the_margin(rng):
    slope, b = float(rng.integers(1, 5)), float(rng.integers(-3, 4))
    free, scores = rng.integers(-3, 4, 6), np.array([-1, 0, 1] * 2)
    x = np.column_stack([free, scores - b - slope * free])
    return problem(rng) | dict(x=x, y=np.repeat([1, -1], 3), w=np.array([slope, 1]), b=b)


@case(edge=True, zh="只有一个特征")
def one_feature(rng):
    inputs = problem(rng, columns=1)
    return inputs | dict(w=-np.abs(inputs["w"]))


@case(edge=True, zh="只有一个类别")
def a_single_class(rng):
    """Several samples of one class, and then a lone sample of the other."""
    inputs = problem(rng, rows=4, columns=4) | dict(y=np.full(4, rng.choice([-1, 1])))
    call = "hinge(x.copy(), y.copy(), w.copy(), b, C), hinge(x[:1], -y[:1], w, b, C)"
    return Inputs(inputs, call=call)
