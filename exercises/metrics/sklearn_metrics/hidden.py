import numpy as np

from grader import case, valid

from ..shared import are_labels, has_both_classes, outcomes


@valid
def every_score_is_defined(y_true, y_pred, y_prob):
    if not (are_labels(y_true, y_pred) and y_prob.shape == y_true.shape):
        return False
    return has_both_classes(y_true) and y_pred.any() and 0 <= y_prob.min() <= y_prob.max() <= 1


def predictions(rng, threshold=0.5):
    """Probabilities that all differ, and that give the predicted labels at this threshold."""
    y_true, y_pred = outcomes(rng).values()
    places = rng.choice(np.arange(1, 1000), len(y_true), replace=False) / 1000
    y_prob = np.where(y_pred, threshold + places * (1 - threshold), places * threshold)
    return dict(y_true=y_true, y_pred=y_pred, y_prob=y_prob.round(4))


@case(repeat=4, zh="常用的阈值")
def the_usual_threshold(rng):
    return predictions(rng)


@case(edge=True, zh="其他阈值")
def another_threshold(rng):
    return predictions(rng, threshold=rng.choice([0.1, 0.9]))


@case(edge=True, zh="概率相等的样本")
def equal_probabilities(rng):
    inputs = predictions(rng)
    return inputs | dict(y_prob=(inputs["y_prob"] // 0.25 / 4 + 0.1).round(2))
