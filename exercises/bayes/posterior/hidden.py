import re

import numpy as np

from grader import case, valid

NUMBER = r"[01](?:\.\d+)?"


@valid
def probabilities(stdin):
    if not re.fullmatch(rf"\d+(?:\n{NUMBER} {NUMBER})+\n?", stdin):
        return False
    count, *numbers = stdin.split()
    table = np.array(numbers, dtype=float).reshape(-1, 2)
    priors, likelihoods = table.T
    return (
        int(count) == len(table) <= 12
        and table.max() <= 1
        and abs(priors.sum() - 1) < 1e-9
        and priors @ likelihoods >= 0.001
    )


def text(priors, likelihoods):
    lines = [f"{p:g} {q:g}\n" for p, q in zip(priors, likelihoods, strict=True)]
    return f"{len(lines)}\n" + "".join(lines)


def shares(rng, count):
    """Positive thousandths that add up to 1."""
    cuts = np.sort(rng.choice(np.arange(1, 1000), count - 1, replace=False))
    return np.diff([0, *cuts, 1000]) / 1000


def chances(rng, count, low=0.02, high=0.98):
    return rng.uniform(low, high, count).round(3)


@case(repeat=3, weight=2, zh="若干个假设")
def several_hypotheses(rng):
    count = int(rng.integers(3, 8))
    return text(shares(rng, count), chances(rng, count))


@case(zh="先验很小，似然很大")
def small_prior_large_likelihood(rng):
    rare = rng.integers(1, 20) / 1000
    return text([rare, 1 - rare], [*chances(rng, 1, low=0.85), *chances(rng, 1, high=0.1)])


@case(zh="十二个假设")
def twelve_hypotheses(rng):
    """The rounded posteriors do not add up to 1, so the last is not what the others leave."""
    while True:
        priors, likelihoods = shares(rng, 12), chances(rng, 12)
        posteriors = priors * likelihoods / (priors @ likelihoods)
        if abs(posteriors.round(4).sum() - 1) > 2.5e-4:
            return text(priors, likelihoods)


@case(zh="先验相等，且有相同的行")
def equal_priors_and_identical_lines(rng):
    return text([0.2] * 5, rng.permutation(chances(rng, 3)[[0, 0, 1, 1, 2]]))


@case(zh="似然为 0 和 1")
def likelihoods_of_0_and_1(rng):
    return text(shares(rng, 4), rng.permutation([0, 1, *chances(rng, 2)]))


@case(zh="先验为 0")
def a_prior_of_0(rng):
    return text(rng.permutation([0, *shares(rng, 3)]), chances(rng, 4))


@case(weight=2, zh="极为罕见的证据")
def very_rare_evidence(rng):
    return text(shares(rng, 6), rng.integers(5, 30, 6) / 10000)


@case(zh="极小的后验概率")
def a_tiny_posterior(rng):
    """One is below 0.0001, where str() turns to an exponent."""
    rows = [(0.001, rng.integers(3, 30) / 1000)]
    rows += zip([0.399, 0.6], chances(rng, 2, low=0.5), strict=True)
    return text(*rng.permutation(rows).T)


@case(weight=0.5, zh="只有一个假设")
def one_hypothesis(rng):
    return text([1], chances(rng, 1))
