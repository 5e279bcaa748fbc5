import warnings
from itertools import product

import numpy as np
import pytest
from references import reference
from scipy import optimize, stats
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture
from support import ROOT

from grader.course.cases import hidden_cases, sample_cases
from grader.course.course import Course
from grader.judge.checks import is_accepted


def rounds(heads, tosses):
    return [[1] * h + [0] * (tosses - h) for h in heads]


def test_mle_agrees_with_scipy():
    x = np.random.default_rng(0).normal(170, 7, 500)
    mean, spread = stats.norm.fit(x)
    expected = mean, spread**2, stats.norm.logpdf(x, mean, spread).sum()
    assert reference("em/mle")(x) == pytest.approx(expected)


def test_hard_step_gives_the_worked_figures():
    got = reference("em/hard_step")([0.2, 0.7], rounds([3, 2, 1, 3, 2], 5))
    assert got == pytest.approx([1 / 3, 0.6])


def test_em_single_agrees_with_a_step_by_hand():
    # A's shares are 9/10 and 1/2.
    got = reference("em/em_single")([0.75, 0.25], rounds([2, 1], 2))
    assert got == pytest.approx([2.3 / 2.8, 0.7 / 1.2])


def test_em_ends_at_the_peak_of_the_likelihood():
    heads = np.array([5, 9, 8, 4, 7])

    def loss(thetas):
        return -np.log(stats.binom.pmf(heads[:, None], 10, thetas).mean(axis=1)).sum()

    peak = optimize.minimize(loss, [0.7, 0.5], bounds=[(0.01, 0.99)] * 2).x
    got = reference("em/em")(rounds(heads, 10), [0.6, 0.5], tol=1e-9)
    assert got == pytest.approx(peak, abs=1e-4)


@pytest.mark.parametrize("steps", [1, 3, 50])
def test_gmm_agrees_with_scikit_learn(steps):
    rng = np.random.default_rng(0)
    x = np.concatenate([rng.normal(0, 1, 30), rng.normal(4, 2, 50)])
    weights, means, variances = np.array([[0.6, 0.4], [1.0, 2.0], [2.0, 3.0]])
    model = GaussianMixture(
        2,
        covariance_type="spherical",
        tol=0,
        reg_covar=0,
        max_iter=steps,
        weights_init=weights,
        means_init=means[:, None],
        precisions_init=1 / variances,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(x[:, None])
    got = reference("em/gmm")(x, weights, means, variances, 1e-12, steps)
    np.testing.assert_allclose(got, [model.weights_, model.means_.ravel(), model.covariances_])


RULES = [
    lambda new, old, tol: np.abs(new - old).max() < tol,
    lambda new, old, tol: np.abs(new - old).sum() <= tol,
    lambda new, old, tol: np.linalg.norm(new - old) < tol,
    lambda new, old, tol: np.allclose(new, old, atol=tol),
]


def iterate(solve, args, rule, keep_previous):
    """Single steps of the reference, under another reading of the stopping rule."""
    if "thetas" in args:
        old = np.array(args["thetas"])
    else:
        old = np.array([args["weights"], args["means"], args["variances"]])
    for _ in range(args.get("iterations", 100)):
        given = (args["observations"], old) if "thetas" in args else (args["x"], *old)
        new = np.array(solve(*given, iterations=1))
        if rule(new, old, args.get("tol", 1e-4)):
            return old if keep_previous else new
        old = new
    return old


@pytest.mark.parametrize("id", ["em/em", "em/gmm"])
def test_every_reading_of_the_stopping_rule_passes(id):
    exercise, solve = Course(ROOT).one(id), reference(id)
    for case in [*sample_cases(exercise), *hidden_cases(exercise)]:
        expected = solve(**case.args)
        for rule, keep_previous in product(RULES, [False, True]):
            got = iterate(solve, case.args, rule, keep_previous)
            assert is_accepted(exercise, case, got, expected), case.name
