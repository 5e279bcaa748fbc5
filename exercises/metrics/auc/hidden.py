import numpy as np

from grader import case, valid

from ..shared import has_both_classes


@valid
def different_scores(prob, labels):
    if not (has_both_classes(labels) and prob.shape == labels.shape):
        return False
    return prob.min() > 0 and prob.max() < 1 and np.diff(np.sort(prob)).min() > 5e-6


def ranking(rng, positives, negatives, skill=1.0):
    """Scores in hundredths. The greater the skill, the higher the positives stand."""
    labels = rng.permutation(np.repeat([1, 0], [positives, negatives]))
    scores = np.sort(rng.choice(np.arange(1, 100), len(labels), replace=False)) / 100
    while True:
        prob = scores[rng.normal(skill * labels).argsort().argsort()]
        # No AUC is 0, 0.5 or 1, which could be guessed.
        if np.mean(prob[labels == 1, None] > prob[labels == 0]) % 0.5:
            return dict(prob=prob, labels=labels)


@case(repeat=3, zh="正类较少")
def fewer_positives(rng):
    return ranking(rng, rng.integers(8, 20), rng.integers(25, 45))


@case(repeat=2, zh="正类较多")
def more_positives(rng):
    return ranking(rng, rng.integers(25, 45), rng.integers(8, 20))


@case(zh="不如随机猜测")
def worse_than_guessing(rng):
    return ranking(rng, rng.integers(20, 30), rng.integers(20, 30), skill=-1.5)


@case(edge=True, zh="得分非常接近")
def scores_close_together(rng):
    inputs = ranking(rng, 17, 23)
    return inputs | dict(prob=(rng.integers(10, 90) / 100 + inputs["prob"] / 1000).round(5))


@case(edge=True, zh="只有一个正类样本")
def a_single_positive(rng):
    return ranking(rng, 1, rng.integers(10, 40))
