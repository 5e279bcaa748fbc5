import numpy as np

from grader import case, valid

from ..coins import GUARD, chances, is_experiment, soft_step, tally, toss, with_heads
from ..shared import for_each_problem, together


@valid
@for_each_problem
def well_conditioned(init_values, observations):
    if not is_experiment(init_values, observations):
        return False
    exact, guarded = (soft_step(init_values, *tally(observations), guard) for guard in (0, GUARD))
    return np.abs(exact - guarded).max() < 5e-6


def experiment(rng, **changes):
    return dict(init_values=chances(rng), observations=toss(rng)) | changes


@case(repeat=3, zh="硬币 B 的概率更大")
def coin_B_is_higher(rng):
    return experiment(rng)


@case(repeat=3, zh="硬币 A 的概率更大")
def coin_A_is_higher(rng):
    return experiment(rng, init_values=chances(rng)[::-1])


@case(edge=True, zh="全是正面或全是反面的轮次")
def all_heads_or_all_tails(rng):
    """With one toss in each, all rounds are such."""
    rounds = [with_heads(rng, [0, n, *rng.integers(0, n + 1, 7)], n) for n in (6, 1)]
    return together("em_single", *(experiment(rng, observations=each) for each in rounds))


@case(edge=True, zh="两枚硬币得到相同的估计")
def the_coins_end_up_equal(rng):
    """From equal starting values, or a single round. Both are easy to guess, unlike the third."""
    equal = experiment(rng, init_values=[chances(rng)[0]] * 2)
    one_round = experiment(rng, observations=toss(rng)[:1])
    return together("em_single", equal, one_round, experiment(rng))
