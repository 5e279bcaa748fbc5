from functools import partial

import numpy as np

from grader import as_array, assert_same, case, check, valid

from ..coins import GUARD, chances, is_experiment, likelihoods, soft_step, tally, toss, with_heads
from ..shared import draw_until, for_each_problem, together
from ..stopping import Run, by_the_rule

ACCURACY = 1e-5


def run_of(observations, thetas, tol=1e-4, iterations=100):
    heads, tosses = tally(observations)
    return Run(partial(soft_step, heads=heads, tosses=tosses), thetas, tol, iterations, ACCURACY)


stops_by_the_rule = check(
    by_the_rule(
        run_of, partial(as_array, shape=(2,)), partial(assert_same, relative=0, absolute=ACCURACY)
    )
)


@valid
@for_each_problem
def well_conditioned(observations, thetas, **limits):
    if not (is_experiment(thetas, observations) and all(x > 0 for x in limits.values())):
        return False
    run = run_of(observations, thetas, **limits)
    return (
        (abs(run.path - 0.5) < 0.499).all() and run.is_sharp() and run.is_beyond_doubt(guard=GUARD)
    )


def shortcuts(run):
    """Wrong measures of the change: coin A's alone, coin B's alone, and their mean."""
    return [*run.changes.T, run.changes.mean(axis=1)]


def is_plain(run):
    return run.first > 1 and all(map(run.spares, shortcuts(run)))


def problem(rng, wanted=is_plain, start=chances, rounds=toss, **limits):
    def is_wanted(inputs):
        run = run_of(**inputs)
        # Where every round is plainly one coin's, hard assignments end in the same place.
        a, b = likelihoods(run.path[-1], *tally(inputs["observations"]))
        is_shared = (np.minimum(a, b) > 0.01 * (a + b)).any()
        return is_shared and wanted(run) and well_conditioned(**inputs)

    return draw_until(
        lambda: dict(observations=rounds(rng), thetas=start(rng), **limits), is_wanted
    )


@case(repeat=3, zh="默认参数")
def default_settings(rng):
    return problem(rng, start=lambda rng: rng.permutation(chances(rng)).tolist())


@case(repeat=2, zh="其他 tol")
def another_tolerance(rng):
    return problem(rng, start=lambda rng: chances(rng)[::-1], tol=int(rng.integers(1, 6)) / 1000)


@case(zh="两个初始值都偏大")
def both_start_too_high(rng):
    start = partial(chances, low=(0.6, 0.75), high=(0.8, 0.9))
    return problem(rng, lambda run: is_plain(run) and (run.path[1] < run.path[0]).all(), start)


@case(edge=True, zh="一枚硬币先稳定")
def one_coin_settles_first(rng):
    """Swapping the starting values makes it the other coin."""

    def one_is_early(run):
        a, b, mean = map(run.catches, shortcuts(run))
        return (a or b) and mean

    first = problem(rng, one_is_early, rounds=partial(toss, thetas=[0.4, 0.6]), tol=0.001)
    return together("em", first, first | dict(thetas=first["thetas"][::-1]))


@case(edge=True, zh="步数用完")
def the_steps_run_out(rng):
    """After one step, a few, and the default 100. Coins that look alike settle slowly."""

    def is_capped(run):
        return run.first == run.last and all(map(run.spares, shortcuts(run)))

    def alike(rng):
        return with_heads(rng, [0, 1, 1, 1, 2, 2, 2, 3, *rng.integers(0, 4, 4)], 3)

    short = [problem(rng, is_capped, tol=1e-4, iterations=n) for n in (1, int(rng.integers(2, 7)))]
    return together("em", *short, problem(rng, is_capped, rounds=alike, tol=1e-5))


@case(edge=True, zh="第一步就停止")
def the_first_step_is_the_last(rng):
    """Beside the run that led there, since the starting values alone are a right result."""
    first = problem(rng, lambda run: is_plain(run) and run.is_slowing(), tol=0.01)
    return together("em", first, first | dict(thetas=run_of(**first).path[-1].tolist()))


@case(edge=True, zh="两枚硬币都严重偏向一面")
def very_biased_coins(rng):
    """Both estimates leave the range of the starting values."""
    heads = [1, 2, 3, 4, *[0] * int(rng.integers(15, 20)), *[5] * int(rng.integers(15, 20))]
    return dict(observations=with_heads(rng, heads, 5), thetas=chances(rng), tol=0.002)
