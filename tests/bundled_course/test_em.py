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


def problems_of(case):
    return case.args.get("problems", [case.args])


def as_result(case, results):
    return results if "problems" in case.args else results[0]


@pytest.mark.parametrize("id", ["em/em", "em/gmm"])
def test_every_reading_of_the_stopping_rule_passes(id):
    exercise, solve = Course(ROOT).one(id), reference(id)
    for case in [*sample_cases(exercise), *hidden_cases(exercise)]:
        expected = as_result(case, [solve(**args) for args in problems_of(case)])
        for rule, keep_previous in product(RULES, [False, True]):
            got = [iterate(solve, args, rule, keep_previous) for args in problems_of(case)]
            assert is_accepted(exercise, case, as_result(case, got), expected), case.name


def steps_on_the_page(path, tol, iterations):
    """From p - 1 to q, or only the last if the steps run out before p."""
    changes = np.abs(np.diff(path[: iterations + 1], axis=0))
    p = next((n for n, change in enumerate(changes, 1) if change.max() < tol), iterations + 1)
    q = next((n for n, change in enumerate(changes, 1) if change.sum() < tol), iterations)
    return range(p - 1, q + 1)


def test_em_accepts_exactly_the_steps_that_its_page_allows():
    exercise, solve = Course(ROOT).one("em/em"), reference("em/em")
    for case in hidden_cases(exercise):
        right = [solve(**args) for args in problems_of(case)]
        for place, args in enumerate(problems_of(case)):
            path, iterations = [args["thetas"]], args.get("iterations", 100)
            for _ in range(iterations + 1):
                path.append(solve(args["observations"], path[-1], iterations=1))
            allowed = steps_on_the_page(path, args.get("tol", 1e-4), iterations)
            for step in {0, *range(max(allowed.start - 2, 0), allowed.stop + 1), iterations}:
                got = as_result(case, [*right[:place], path[step], *right[place + 1 :]])
                passes = is_accepted(exercise, case, got, as_result(case, right))
                assert passes == (step in allowed), (case.name, step)
