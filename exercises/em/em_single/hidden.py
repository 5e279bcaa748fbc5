import numpy as np

from grader import case, valid

from ..coins import GUARD, chances, is_experiment, soft_step, toss, with_heads


@valid
def well_conditioned(init_values, observations):
    if not is_experiment(init_values, observations):
        return False
    exact, guarded = (soft_step(init_values, observations, guard) for guard in (0, GUARD))
    return np.abs(exact - guarded).max() < 5e-6


@case(repeat=4, weight=2, zh="随机实验")
def random_rounds(rng):
    rounds, tosses = int(rng.integers(11, 21)), int(rng.integers(5, 11))
    return dict(init_values=chances(rng), observations=toss(rng, rounds, tosses))


@case(repeat=2, zh="硬币 A 的概率更大")
def coin_A_is_higher(rng):
    return dict(init_values=chances(rng)[::-1], observations=toss(rng, 6, 8))


@case(zh="全是正面或全是反面的轮次")
def all_heads_or_all_tails(rng):
    heads = [0, 6, *rng.integers(0, 7, 3)]
    return dict(init_values=chances(rng), observations=with_heads(rng, heads, 6))


@case(zh="初始值相同")
def equal_starting_values(rng):
    return dict(init_values=[chances(rng)[0]] * 2, observations=toss(rng, 9, 7))


@case(zh="每轮只抛一次")
def one_toss_a_round(rng):
    heads = [0, 1, *rng.integers(0, 2, 9)]
    return dict(init_values=chances(rng), observations=with_heads(rng, heads, 1))


@case(weight=0.5, zh="只有一轮")
def one_round(rng):
    return dict(init_values=chances(rng), observations=with_heads(rng, rng.integers(1, 7, 1), 7))
