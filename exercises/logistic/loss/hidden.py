import numpy as np

from grader import case, valid


@valid
def labels_and_probabilities(y, p):
    allowed = np.isin(p, (0, 1)) | ((p >= 0.001) & (p <= 0.999))
    return y.shape == p.shape == (len(y),) and len(y) and np.isin(y, (0, 1)).all() and allowed.all()


def predictions(rng, y, low=0.02, high=0.98, certain=()):
    """`certain` replaces the first samples' probabilities of their true classes."""
    y = np.array(y)
    of_truth = rng.uniform(low, high, len(y))
    of_truth[: len(certain)] = certain
    order = rng.permutation(len(y))
    return dict(y=y[order], p=np.where(y, of_truth, 1 - of_truth).round(3)[order])


@case(repeat=2, weight=2, zh="有好有坏的预测")
def mixed_predictions(rng):
    return predictions(rng, rng.integers(0, 2, rng.integers(10, 41)))


@case(weight=2, zh="很好的模型")
def a_good_model(rng):
    return predictions(rng, [0, 1] * 6, low=0.8, high=0.999)


@case(weight=2, zh="很差的模型")
def a_bad_model(rng):
    return predictions(rng, [0, 1] * 4, low=0.001, high=0.015)


@case(zh="标签全为 0")
def every_label_is_0(rng):
    return predictions(rng, [0] * 5)


@case(zh="标签全为 1")
def every_label_is_1(rng):
    return predictions(rng, [1] * 5)


@case(zh="只有一个样本")
def one_sample(rng):
    return predictions(rng, rng.integers(0, 2, 1))


@case(weight=2, zh="完全肯定且判断正确")
def certain_and_right(rng):
    return predictions(rng, [0, 1] * 4, certain=[1, 1, 1])


@case(weight=0.5, zh="概率为 0 而标签为 1")
def probability_0_for_label_1(rng):
    return predictions(rng, [1, 0, 1], low=0.6, certain=[0])


@case(weight=0.5, zh="概率为 1 而标签为 0")
def probability_1_for_label_0(rng):
    return predictions(rng, [0, 1, 0], low=0.6, certain=[0])
