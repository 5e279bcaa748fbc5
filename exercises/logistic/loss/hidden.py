import numpy as np

from grader import Inputs, as_parts, case, valid

from .check import any_epsilon

# The cost of being certain and wrong is free within a wide range, and so easy to guess.
# The loss of the other samples is therefore asked for too.
REST_AND_BOTH_ENDS = "loss(y[p % 1 > 0], p[p % 1 > 0]), loss(1 - y, 1 - p), loss(y, p)"


@valid
def labels_and_probabilities(y, p):
    allowed = np.isin(p, (0, 1)) | ((p >= 0.001) & (p <= 0.999))
    if not (y.shape == p.shape == (len(y),) and np.isin(y, (0, 1)).all()):
        return False
    return allowed.all() and (p % 1).any()


def each_loss(got, expected, y, p):
    selections = (p % 1 > 0, slice(None), slice(None))
    for yours, right, rows in zip(as_parts(got, 3), expected, selections, strict=True):
        any_epsilon(yours, right, y[rows], p[rows])


def predictions(rng, y, low=0.02, high=0.98, certain=()):
    """`certain` replaces the first samples' probabilities of their true classes."""
    y = np.array(y)
    of_truth = rng.uniform(low, high, len(y))
    of_truth[: len(certain)] = certain
    order = rng.permutation(len(y))
    return dict(y=y[order], p=np.where(y, of_truth, 1 - of_truth).round(3)[order])


@case(repeat=3, zh="有好有坏的预测")
def mixed_predictions(rng):
    return predictions(rng, [0] * rng.integers(5, 21) + [1] * rng.integers(5, 21))


@case(zh="很好的模型")
def a_good_model(rng):
    return predictions(rng, [0, 1] * 6, low=0.8, high=0.999)


@case(zh="很差的模型")
def a_bad_model(rng):
    return predictions(rng, [0, 1] * 4, low=0.001, high=0.015)


@case(edge=True, zh="标签全为 0")
def every_label_is_0(rng):
    return predictions(rng, [0] * 5)


@case(edge=True, zh="只有一个样本")
def one_sample(rng):
    return predictions(rng, [1])


@case(edge=True, zh="完全肯定且判断正确")
def certain_and_right(rng):
    return predictions(rng, [0, 1] * 4, certain=[1, 1, 1])


@case(edge=True, check=each_loss, zh="完全肯定却判断错误")
def certain_and_wrong(rng):
    return Inputs(predictions(rng, [1, 0, 1], low=0.6, certain=[0]), call=REST_AND_BOTH_ENDS)
