import numpy as np

from grader import case, valid

from ..shared import two_clouds


@valid
def a_boundary_and_labelled_samples(x, y, w, C):
    if not (x.size and x.shape == (len(y), len(w))):
        return False
    return np.isin(y, [-1, 1]).all() and np.linalg.norm(w) >= 0.1 and C > 0


def problem(rng, rows=20, columns=3, scale=1.0):
    x = rng.normal(0, 1.5, (rows, columns)).round(2)
    w = rng.normal(0, scale, columns).round(2)
    b, C = round(rng.uniform(-1, 1), 2), round(rng.uniform(0.1, 5), 2)
    return dict(x=x, y=rng.choice([-1, 1], rows), w=w, b=b, C=C)


@case(repeat=3, weight=2, zh="随机样本")
def random_samples(rng):
    return problem(rng, rows=int(rng.integers(10, 41)), columns=int(rng.integers(2, 6)))


@case(zh="没有任何损失")
def no_loss_at_all(rng):
    x, y = two_clouds(rng, 10, 2, apart=4, spread=0.2)
    return problem(rng) | dict(x=x.round(2), y=y, w=x[y == 1].mean(axis=0).round(2))


@case(zh="分类正确但落在间隔内")
def right_but_inside_the_margin(rng):
    inputs = problem(rng, scale=0.15) | dict(b=round(rng.uniform(-0.2, 0.2), 2))
    return inputs | dict(y=np.where(inputs["x"] @ inputs["w"] + inputs["b"] > 0, 1, -1))


@case(zh="远离决策边界的样本")
def far_from_the_boundary(rng):
    return problem(rng, scale=30)


@case(zh="恰在决策边界或间隔边界上")
def on_the_boundary_and_the_margin(rng):
    slope, b = float(rng.integers(1, 5)), float(rng.integers(-3, 4))
    free, scores = rng.integers(-3, 4, 6), np.array([-1, 0, 1] * 2)
    x = np.column_stack([free, scores - b - slope * free])
    return problem(rng) | dict(x=x, y=np.repeat([1, -1], 3), w=np.array([slope, 1]), b=b)


@case(zh="样本数与特征数相同")
def as_many_samples_as_features(rng):
    return problem(rng, rows=4, columns=4)


@case(zh="只有一个特征")
def one_feature(rng):
    inputs = problem(rng, columns=1)
    return inputs | dict(w=-np.abs(inputs["w"]))


@case(weight=0.5, zh="只有一个样本")
def one_sample(rng):
    return problem(rng, rows=1)


@case(weight=0.5, zh="标签全是 1")
def only_positive_labels(rng):
    return problem(rng, rows=6) | dict(y=np.full(6, 1))


@case(weight=0.5, zh="标签全是 -1")
def only_negative_labels(rng):
    return problem(rng, rows=6) | dict(y=np.full(6, -1))
