from functools import partial

import numpy as np

from grader import case, check, valid

from ..shared import draw_until, for_each_problem, together
from ..stopping import Run, by_the_rule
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


stops_by_the_rule = check(
    by_the_rule(
        run_of,
        read=lambda got: np.concatenate(parts_of(got)),
        compare=lambda got, expected: assert_near(parts_of(got), expected, ACCURACY),
    )
)


@valid
@for_each_problem
def no_collapse(x, weights, means, variances, **limits):
    if not (len(x) >= 2 and len(weights) == len(means) == len(variances) == 2):
        return False
    if not (abs(sum(weights) - 1) < 1e-9 and all(limit > 0 for limit in limits.values())):
        return False
    run = run_of(x, weights, means, variances, **limits)
    is_spread = (run.path[:, WEIGHTS + VARIANCES] >= 0.001).all()
    # Right answers guard their denominators, and some add 1e-6 to each variance as libraries do.
    return is_spread and run.is_beyond_doubt(guard=1e-10, floor=1e-6)


def without(run, unwatched, measure):
    return measure(np.delete(run.changes, unwatched, axis=1), axis=1)


def is_plain(run):
    """The means settle at about the same step as the rest."""
    shortcuts = [without(run, each, np.max) for each in (MEANS, WEIGHTS + VARIANCES)]
    return run.first > 1 and all(run.steps_before(each) >= run.first - 1 for each in shortcuts)


def problem(rng, wanted=is_plain, centre=0.0, scale=1.0, order=1, **limits):
    """Two overlapping groups of unequal size and spread, and a rough guess at them."""

    def draw():
        means = centre + scale * rng.uniform(1.5, 2.2) * np.array([-1, 1])
        group = (rng.random(rng.integers(24, 41)) < rng.uniform(0.3, 0.7)).astype(int)
        weight = rng.uniform(0.2, 0.8)
        return dict(
            x=rng.normal(means[group], scale * rng.uniform(0.7, 1.3, 2)[group]).round(4),
            weights=np.array([weight, 1 - weight]).round(2),
            means=(means + scale * rng.uniform(-1, 1, 2)).round(3)[::order].copy(),
            variances=(scale**2 * rng.uniform(1, 3, 2)).round(3),
            **limits,
        )

    def is_wanted(inputs):
        run = run_of(**inputs)
        # Where every value is plainly one group's, hard assignments end in the same place.
        a, b = joint_densities(run.path[-1], inputs["x"])
        is_shared = (np.minimum(a, b) > 0.05 * (a + b)).any()
        return run.last < 60 and is_shared and wanted(run) and no_collapse(**inputs)

    return draw_until(draw, is_wanted)


def settling_last(rng, part, measure, **settings):
    """A run in which this measure of the other four numbers falls below tol too early."""
    return problem(rng, lambda run: run.catches(without(run, part, measure)), **settings)


@case(repeat=3, zh="相互重叠的两组")
def overlapping_groups(rng):
    return problem(rng, centre=rng.uniform(-5, 5))


@case(zh="远离 0 的数据")
def values_far_from_zero(rng):
    return problem(rng, lambda run: is_plain(run) and run.is_sharp(), centre=168, tol=0.01)


@case(zh="第一个成分的均值更大")
def the_higher_mean_first(rng):
    return problem(rng, order=-1, tol=0.001)


@case(edge=True, zh="某一组参数最后才稳定")
def one_part_settles_last(rng):
    return together(
        "gmm",
        settling_last(rng, WEIGHTS, np.sum, scale=0.08, tol=0.003),
        settling_last(rng, MEANS, np.max, scale=0.4, tol=0.003),
        settling_last(rng, VARIANCES, np.sum, scale=5, tol=0.05),
    )


@case(edge=True, zh="步数用完")
def the_steps_run_out(rng):
    def is_capped(run):
        return run.first == run.last and run.is_sharp()

    limits = 1, int(rng.integers(2, 6))
    return together("gmm", *(problem(rng, is_capped, tol=1e-4, iterations=n) for n in limits))


@case(edge=True, zh="第一步就停止")
def the_first_step_is_the_last(rng):
    """Beside the run that led there, since the starting values alone are a right result."""
    first = problem(rng, lambda run: is_plain(run) and run.is_slowing(), tol=0.02)
    weights, means, variances = run_of(**first).path[-1].reshape(3, 2)
    return together("gmm", first, first | dict(weights=weights, means=means, variances=variances))


@case(edge=True, zh="有重复的值")
def repeated_values(rng):
    inputs = problem(rng)
    return inputs | dict(x=np.concatenate([inputs["x"][:-6], inputs["x"][:6]]))
