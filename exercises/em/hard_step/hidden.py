import numpy as np

from grader import case, valid

from ..coins import chances, is_experiment, likelihoods, toss, with_heads


@valid
def no_ties(init_values, observations):
    if not is_experiment(init_values, observations):
        return False
    both = likelihoods(init_values, observations)
    return (both.min(axis=0) < 0.99 * both.max(axis=0)).all() and both.max(axis=0).min() > 1e-7


@case(repeat=3, zh="随机实验")
def random_rounds(rng):
    rounds, tosses = int(rng.integers(12, 21)), int(rng.integers(6, 11))
    return dict(init_values=chances(rng), observations=toss(rng, rounds, tosses))


@case(repeat=2, zh="硬币 A 的概率更大")
def coin_A_is_higher(rng):
    return dict(init_values=chances(rng)[::-1], observations=toss(rng, 15, 7))


@case(repeat=2, zh="难分高下的轮次")
def close_calls(rng):
    """In some round, the likelier coin is not the one nearer to the share of heads."""
    observations = with_heads(rng, [*range(11), *rng.integers(0, 11, 5)], 10)
    share = np.mean(observations, axis=1)
    while True:
        start = rng.permutation(chances(rng, (0.05, 0.15), (0.4, 0.75))).tolist()
        likelier = likelihoods(start, observations).argmax(axis=0)
        gaps = np.abs(share - np.array(start)[:, None])
        if (gaps[likelier, range(len(share))] > gaps.min(axis=0) + 0.005).any():
            return dict(init_values=start, observations=observations)


@case(zh="两个似然都很小")
def both_likelihoods_are_tiny(rng):
    """With 4 or 6 heads both are below 0.00005, so that rounding them makes a tie."""
    start = rng.permutation(chances(rng, (0.05, 0.08), (0.92, 0.95))).tolist()
    heads = [4, 6, *rng.integers(0, 4, 3), *rng.integers(7, 11, 3)]
    return dict(init_values=start, observations=with_heads(rng, heads, 10))


@case(zh="硬币 A 一轮也没分到")
def no_round_for_A(rng):
    start = chances(rng, (0.1, 0.3), (0.6, 0.8))
    return dict(init_values=start, observations=with_heads(rng, rng.integers(5, 9, 5), 8))


@case(zh="硬币 B 一轮也没分到")
def no_round_for_B(rng):
    start = chances(rng, (0.2, 0.4), (0.7, 0.9))
    return dict(init_values=start, observations=with_heads(rng, rng.integers(0, 4, 5), 8))


@case(zh="硬币 A 只分到反面")
def only_tails_for_A(rng):
    heads = [0, 0, 6, *rng.integers(4, 7, 4)]
    return dict(init_values=chances(rng), observations=with_heads(rng, heads, 6))


@case(zh="硬币 B 只分到反面")
def only_tails_for_B(rng):
    heads = [0, 0, 5, *rng.integers(5, 8, 4)]
    return dict(init_values=chances(rng)[::-1], observations=with_heads(rng, heads, 7))


@case(weight=0.5, zh="只有一轮")
def one_round(rng):
    return dict(init_values=chances(rng), observations=toss(rng, 1, 9))
