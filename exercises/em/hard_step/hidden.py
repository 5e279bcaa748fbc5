import numpy as np

from grader import Inputs, case, valid

from ..coins import chances, is_experiment, likelihoods, tally, toss, with_heads
from ..shared import draw_until

# With the starting values in both orders, so that each coin meets the edge.
BOTH_WAYS = """
starts = init_values, init_values[::-1]
[hard_step(list(start), [list(row) for row in rounds]) for start in starts for rounds in {}]
"""


@valid
def no_ties(init_values, observations):
    if not is_experiment(init_values, observations):
        return False
    both = likelihoods(init_values, *tally(observations))
    return (both.min(axis=0) < 0.99 * both.max(axis=0)).all() and both.max(axis=0).min() > 1e-7


def experiment(rng, order):
    """Both coins get rounds, and in one the likelier is not the nearer to the share of heads."""

    def draw():
        start = chances(rng, (0.1, 0.45), (0.55, 0.9))[::order]
        return dict(init_values=start, observations=toss(rng))

    def has_a_close_call(args):
        heads, tosses = tally(args["observations"])
        likelier = likelihoods(args["init_values"], heads, tosses).argmax(axis=0)
        gaps = np.abs(heads[:, None] / tosses - args["init_values"])
        return len(set(likelier)) == 2 and (likelier.choose(gaps.T) > gaps.min(1) + 0.005).any()

    return draw_until(draw, has_a_close_call)


@case(repeat=3, zh="硬币 B 的概率更大")
def coin_B_is_higher(rng):
    return experiment(rng, order=1)


@case(repeat=3, zh="硬币 A 的概率更大")
def coin_A_is_higher(rng):
    return experiment(rng, order=-1)


@case(edge=True, zh="两个似然都很小")
def both_likelihoods_are_tiny(rng):
    """With 4 or 6 heads both are below 0.00005, so that rounding them makes a tie."""
    heads = [4, 6, *rng.integers(1, 4, 3), *rng.integers(7, 10, 3)]
    start = chances(rng, (0.05, 0.08), (0.92, 0.95))
    return dict(init_values=start, observations=with_heads(rng, heads, 10))


@case(edge=True, zh="有一枚硬币一轮也没分到")
def a_coin_with_no_round(rng):
    start = chances(rng, (0.1, 0.3), (0.6, 0.8))
    args = dict(init_values=start, observations=with_heads(rng, rng.integers(5, 8, 5), 8))
    return Inputs(args, call=BOTH_WAYS.format("(observations, observations[:1])"))


@case(edge=True, zh="有一枚硬币只分到反面")
def a_coin_with_only_tails(rng):
    heads = [0, 0, 7, *rng.integers(5, 7, 4)]
    args = dict(init_values=chances(rng), observations=with_heads(rng, heads, 7))
    return Inputs(args, call=BOTH_WAYS.format("[observations]"))
