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
    """Positive thousandths that add up to 1, no two of them equal."""
    while True:
        cuts = np.sort(rng.choice(np.arange(1, 1000), count - 1, replace=False))
        if len(set(parts := np.diff([0, *cuts, 1000]))) == count:
            return parts / 1000


def chances(rng, count, low=0.2, high=0.98):
    return rng.uniform(low, high, count).round(3)


@case(repeat=4, zh="若干个假设")
def several_hypotheses(rng):
    count = int(rng.integers(2, 8))
    return text(shares(rng, count), chances(rng, count))


@case(zh="十二个假设")
def twelve_hypotheses(rng):
    """The rounded posteriors do not add up to 1, so the last is not what the others leave."""
    while True:
        priors, likelihoods = shares(rng, 12), chances(rng, 12)
        posteriors = priors * likelihoods / (priors @ likelihoods)
        if abs(posteriors.round(4).sum() - 1) > 2.5e-4:
            return text(priors, likelihoods)


@case(edge=True, zh="先验相等，且有相同的行")
def equal_priors_and_identical_lines(rng):
    return text([0.15, 0.15, 0.15, 0.275, 0.275], chances(rng, 3)[[0, 1, 0, 2, 2]])


@case(edge=True, zh="概率为 0 和 1")
def probabilities_of_0_and_1(rng):
    rows = list(zip([0, *shares(rng, 4)], [*chances(rng, 3), 0, 1], strict=True))
    return text(*rng.permutation(rows).T)


@case(edge=True, zh="极为罕见的证据和极小的后验概率")
def very_rare_evidence_and_a_tiny_posterior(rng):
    """Rounding changes P(E) by much, and one posterior is so small that str() uses an exponent."""
    while True:
        priors = np.array([0.001, 0.199, 0.3, 0.5])
        likelihoods = np.array([1, *rng.integers(15, 40, 3)]) / 10000
        if abs(priors @ likelihoods - round(priors @ likelihoods, 4)) > 2e-5:
            return text(*rng.permutation([priors, likelihoods], axis=1))


@case(edge=True, zh="只有一个假设")
def one_hypothesis(rng):
    return text([1], chances(rng, 1))
