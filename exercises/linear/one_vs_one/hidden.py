import numpy as np

from grader import Inputs, case, valid

from ...common import with_gaps
from ..shared import are_midpoints, with_midpoints

# Spare models do not change the vote, so only one edge counts them.
LENIENT = dict(allow_spare_models=True)


@valid
def every_pair_is_easy(train_datas, train_labels, test_datas):
    """One step of logistic regression, which points along the means' difference, is enough."""
    if not are_midpoints(test_datas, train_datas, train_labels):
        return False
    classes, own, sizes = np.unique(train_labels, return_inverse=True, return_counts=True)
    if not (len(classes) >= 3 and classes[0] >= 0 and sizes.min() == sizes.max()):
        return False
    means = np.array([train_datas[train_labels == each].mean(axis=0) for each in classes])
    scores = train_datas @ means.T
    leads = scores[np.arange(len(own)), own, None] - scores
    return np.sort(leads)[:, 1].min() > 3


def problem(rng, classes):
    """Equal classes around a circle, which lies at any angle among the features."""
    columns, size = rng.integers(2, 5), rng.integers(4, 8)
    angles = rng.permutation(classes) * 2 * np.pi / classes
    plane = np.linalg.qr(rng.normal(size=(columns, 2)))[0]
    centres = 4 * np.column_stack([np.cos(angles), np.sin(angles)]) @ plane.T
    label = rng.permutation(np.repeat(np.arange(classes), size))
    data = (centres[label] + rng.uniform(-0.6, 0.6, (len(label), columns))).round(2)
    return dict(train_datas=data, train_labels=label, test_datas=with_midpoints(rng, data, label))


@case(repeat=2, zh="三个类别")
def three_classes(rng):
    return Inputs(problem(rng, 3), secret=LENIENT)


@case(repeat=2, zh="四个类别")
def four_classes(rng):
    return Inputs(problem(rng, 4), secret=LENIENT)


@case(repeat=2, zh="五个类别")
def five_classes(rng):
    return Inputs(problem(rng, 5), secret=LENIENT)


@case(edge=True, repeat=2, zh="标签不连续")
def labels_with_gaps(rng):
    inputs = problem(rng, 4)
    inputs["train_labels"] = with_gaps(rng, inputs["train_labels"])
    return Inputs(inputs, secret=LENIENT)


@case(edge=True, repeat=2, zh="每对类别只有一个模型")
def no_pair_twice(rng):
    return problem(rng, 4)
