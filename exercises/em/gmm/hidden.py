from functools import partial

import numpy as np

from grader import case, check, valid

from ..stopping import Run, draw_until
from .check import assert_near, parts_of

ACCURACY = 1e-4
WEIGHTS, MEANS, VARIANCES = [0, 1], [2, 3], [4, 5]  # their places in an estimate


def joint_densities(estimate, x):
    weights, means, variances = estimate.reshape(3, 2, 1)
    return weights * np.exp(-((x - means) ** 2) / (2 * variances)) / np.sqrt(2 * np.pi * variances)


def em_step(estimate, x, guard=0.0, floor=0.0):
    joint = joint_densities(estimate, x)
    shares = joint / (joint.sum(axis=0) + guard)
    counts = shares.sum(axis=1) + guard
    means = shares @ x / counts
    variances = (shares * (x - means[:, None]) ** 2).sum(axis=1) / counts + floor
    return np.concatenate([counts / len(x), means, variances])


def run_of(x, weights, means, variances, tol=1e-4, iterations=100):
    return Run(partial(em_step, x=x), [*weights, *means, *variances], tol, iterations, ACCURACY)


@check
def stops_by_the_rule(got, expected, x, weights, means, variances, tol=1e-4, iterations=100):
    parts = parts_of(got)
    run = run_of(x, weights, means, variances, tol, iterations)
    if not run.accepts(estimate := np.concatenate(parts)):
        run.explain(estimate)
        assert_near(parts, expected, ACCURACY)


@valid
def no_collapse(x, weights, means, variances, tol=1e-4, iterations=100):
    if not (x.ndim == 1 and len(x) >= 2 and len(weights) == len(means) == len(variances) == 2):
        return False
    if not (abs(sum(weights) - 1) < 1e-9 and tol > 0 and 1 <= iterations <= 100):
        return False
    run = run_of(x, weights, means, variances, tol, iterations)
    if not (run.path[:, WEIGHTS + VARIANCES] >= 0.001).all():
        return False
    # Right answers guard their denominators, and some add 1e-6 to each variance as libraries do.
    return run.is_stable(partial(run.step, guard=1e-10)) and run.is_stable(
        partial(run.step, guard=1e-10, floor=1e-6)
    )


def mixture(rng, centre, scale, order):
    """Two overlapping groups of unequal size and spread, and a rough guess at them."""
    count, share = int(rng.integers(24, 41)), rng.uniform(0.3, 0.7)
    means = centre + scale * rng.uniform(1.5, 2.2) * np.array([-1, 1])
    spreads = scale * rng.uniform(0.7, 1.3, 2)
    group = (rng.random(count) < share).astype(int)
    weight = rng.uniform(0.2, 0.8)
    return dict(
        x=rng.normal(means[group], spreads[group]).round(3),
        weights=np.array([weight, 1 - weight]).round(2),
        means=(means + scale * rng.uniform(-1, 1, 2)).round(3)[::order].copy(),
        variances=(scale**2 * rng.uniform(1, 3, 2)).round(3),
    )


def has_a_shared_value(estimate, x):
    """Where every value is plainly one group's, hard assignments end in the same place."""
    a, b = joint_densities(estimate, x)
    return (np.minimum(a, b) > 0.05 * (a + b)).any()


def problem(rng, wanted=lambda run: True, centre=0.0, scale=1.5, order=1, **limits):
    """A mixture that one step does not settle, and whose run has the wanted property."""

    def is_wanted(inputs):
        run = run_of(**inputs)
        is_fit = len(run.path) <= 60 and has_a_shared_value(run.path[-1], inputs["x"])
        return is_fit and (run.iterations == 1 or run.needs_several_steps()) and wanted(run)

    return draw_until(lambda: mixture(rng, centre, scale, order) | limits, is_wanted)


def is_capped(run):
    return run.right == [run.iterations] and run.is_cut_short()


def needs_more_than(watched):
    return lambda run: run.needs_more_than(watched) and run.is_cut_short()


@case(repeat=2, weight=2, zh="相互重叠的两组")
def overlapping_groups(rng):
    return problem(rng)


@case(weight=2, zh="身高")
def heights(rng):
    return problem(rng, centre=168, scale=4)


@case(zh="第一个成分的均值更大")
def the_higher_mean_first(rng):
    return problem(rng, order=-1)


@case(zh="很小的 tol")
def a_fine_tolerance(rng):
    return problem(rng, lambda run: len(run.path) > 40, tol=1e-6)


@case(zh="方差最后稳定")
def variances_settle_last(rng):
    return problem(rng, needs_more_than(WEIGHTS + MEANS), scale=5, tol=0.05)


@case(zh="权重最后稳定")
def weights_settle_last(rng):
    return problem(rng, needs_more_than(MEANS + VARIANCES), scale=0.08, tol=0.003)


@case(zh="均值最后稳定")
def means_settle_last(rng):
    """The largest of the other four changes falls below tol too early."""

    def others_are_too_early(run):
        stops = np.flatnonzero(run.changes[:, WEIGHTS + VARIANCES].max(axis=1) < run.tol) + 1
        return len(stops) > 0 and not run.accepts(run.path[stops[0]])

    return problem(rng, others_are_too_early, scale=0.4, tol=0.003)


@case(zh="有重复的值")
def repeated_values(rng):
    inputs = problem(rng, centre=20, scale=3)
    return inputs | dict(x=np.concatenate([inputs["x"][:-6], inputs["x"][:6]]))


@case(weight=0.5, zh="初始值已接近收敛")
def a_start_that_is_nearly_settled(rng):
    def draw():
        inputs = problem(rng, tol=0.02)
        weights, means, variances = run_of(**inputs).path[-1].round(3).reshape(3, 2)
        return inputs | dict(weights=weights, means=means, variances=variances)

    return draw_until(draw, lambda inputs: run_of(**inputs).stops_at_once())


@case(repeat=2, zh="步数用完")
def the_steps_run_out(rng):
    return problem(rng, is_capped, centre=5, tol=1e-4, iterations=int(rng.integers(2, 6)))


@case(weight=0.5, zh="只迭代一步")
def a_single_step(rng):
    return problem(rng, is_capped, tol=1e-4, iterations=1)
