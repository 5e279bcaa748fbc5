from functools import partial

import numpy as np

from grader import as_array, assert_same, case, check, valid

from ..coins import GUARD, chances, is_experiment, soft_step, toss, with_heads
from ..stopping import Run, draw_until

ACCURACY = 1e-5


def run_of(observations, thetas, tol=1e-4, iterations=100):
    step = partial(soft_step, observations=np.array(observations))
    return Run(step, thetas, tol, iterations, ACCURACY)


@check
def stops_by_the_rule(got, expected, observations, thetas, tol=1e-4, iterations=100):
    got = as_array(got, (2,))
    run = run_of(observations, thetas, tol, iterations)
    if not run.accepts(got):
        run.explain(got)
        assert_same(got, expected, relative=0, absolute=ACCURACY)


@valid
def well_conditioned(observations, thetas, tol=1e-4, iterations=100):
    if not (is_experiment(thetas, observations) and tol > 0 and 1 <= iterations <= 100):
        return False
    run = run_of(observations, thetas, tol, iterations)
    inside = ((run.path > 0.001) & (run.path < 0.999)).all()
    return inside and run.is_stable(partial(run.step, guard=GUARD))


def has_a_shared_round(thetas, observations):
    """Where every round is plainly one coin's, hard assignments end in the same place."""
    heads, tosses = np.sum(observations, axis=1), len(observations[0])
    a, b = (theta**heads * (1 - theta) ** (tosses - heads) for theta in thetas)
    return (np.minimum(a, b) > 0.05 * (a + b)).any()


def problem(rng, wanted=lambda run: True, start=chances, **limits):
    """An experiment that one step does not settle, and whose run has the wanted property."""

    def draw():
        observations = toss(rng, int(rng.integers(11, 17)), int(rng.integers(6, 11)))
        return dict(observations=observations, thetas=start(rng), **limits)

    def is_wanted(inputs):
        run = run_of(**inputs)
        is_long = run.iterations == 1 or run.needs_several_steps()
        return is_long and has_a_shared_round(run.path[-1], inputs["observations"]) and wanted(run)

    return draw_until(draw, is_wanted)


def anywhere(rng):
    return rng.uniform(0.1, 0.9, 2).round(2).tolist()


def is_capped(run):
    return run.right == [run.iterations] and run.is_cut_short()


@case(repeat=3, weight=2, zh="默认参数")
def default_settings(rng):
    return problem(rng)


@case(zh="硬币 A 的概率更大")
def coin_A_is_higher(rng):
    return problem(rng, start=lambda rng: chances(rng)[::-1])


@case(zh="两个初始值都偏大")
def both_start_too_high(rng):
    def both_fall(run):
        return (run.path[1] < run.path[0]).all()

    return problem(rng, both_fall, lambda rng: chances(rng, (0.6, 0.75), (0.8, 0.9)))


@case(zh="很小的 tol")
def a_fine_tolerance(rng):
    def is_slow(run):
        return len(run.path) > 25

    return problem(rng, is_slow, tol=1e-7)


@case(zh="硬币 A 先稳定")
def coin_A_settles_first(rng):
    return problem(
        rng, lambda run: run.needs_more_than([0]) and run.is_cut_short(), anywhere, tol=0.01
    )


@case(zh="硬币 B 先稳定")
def coin_B_settles_first(rng):
    return problem(
        rng, lambda run: run.needs_more_than([1]) and run.is_cut_short(), anywhere, tol=0.003
    )


@case(zh="两枚硬币的变化一大一小")
def one_coin_changes_more(rng):
    """The mean of the two changes falls below tol well before the larger one does."""

    def mean_is_too_early(run):
        stops = np.flatnonzero(run.changes.mean(axis=1) < run.tol) + 1
        return len(stops) > 0 and not run.accepts(run.path[stops[0]])

    return problem(rng, mean_is_too_early, tol=0.001)


@case(zh="收敛很慢")
def slow_to_settle(rng):
    """Still moving when the 100 steps of the default run out."""
    return problem(rng, is_capped, tol=1e-6)


@case(repeat=2, zh="步数用完")
def the_steps_run_out(rng):
    return problem(rng, is_capped, tol=1e-4, iterations=int(rng.integers(2, 7)))


@case(weight=0.5, zh="只迭代一步")
def a_single_step(rng):
    return problem(rng, is_capped, tol=1e-4, iterations=1)


@case(zh="两枚硬币都严重偏向一面")
def very_biased_coins(rng):
    """Both estimates leave the range of the starting values."""

    def draw():
        heads = [1, 9, *[0] * int(rng.integers(3, 7)), *[10] * int(rng.integers(3, 7))]
        return dict(observations=with_heads(rng, heads, 10), thetas=chances(rng))

    return draw_until(draw, lambda inputs: run_of(**inputs).needs_several_steps())


@case(weight=0.5, zh="初始值已接近收敛")
def a_start_that_is_nearly_settled(rng):
    def draw():
        inputs = problem(rng, tol=0.01)
        return inputs | dict(thetas=run_of(**inputs).path[-1].round(3).tolist())

    return draw_until(draw, lambda inputs: run_of(**inputs).stops_at_once())
