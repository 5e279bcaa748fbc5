from grader import Inputs, case, valid

# The minimum is easy to guess, so the first step is asked for too.
WITH_THE_FIRST_STEP = "[gradient_descent(initial_theta, eta, n) for n in (1, n_iters)]"


@valid
def any_stopping_rule_will_do(initial_theta, eta, n_iters):
    """The walk ends far from the minimum, or is so fast that every rule stops close to it."""
    if not (1e-4 <= eta < 1 and n_iters >= 1):
        return False
    return 0.25 <= eta <= 0.75 or abs((initial_theta - 3) * (1 - 2 * eta) ** n_iters) > 0.05


def walk(rng, rates, steps, side=None):
    start = 3 + (side or rng.choice([-1, 1])) * rng.uniform(4, 40)
    eta = float(f"{rng.uniform(*rates):.3g}")
    return dict(initial_theta=round(start, 2), eta=eta, n_iters=int(rng.integers(*steps)))


@case(repeat=2, zh="从右侧出发")
def from_the_right(rng):
    return walk(rng, (0.02, 0.2), (3, 12), side=1)


@case(repeat=2, zh="从左侧出发")
def from_the_left(rng):
    return walk(rng, (0.02, 0.2), (3, 12), side=-1)


@case(zh="只走一步")
def one_step(rng):
    return walk(rng, (0.1, 0.4), (1, 2))


@case(zh="走很多小步")
def many_short_steps(rng):
    return walk(rng, (0.0002, 0.0005), (1500, 2500))


@case(edge=True, repeat=2, zh="每一步都跨过最低点")
def steps_that_overshoot(rng):
    return walk(rng, (0.8, 0.95), (3, 9))


@case(edge=True, repeat=2, zh="提前到达最低点")
def arriving_early(rng):
    return Inputs(walk(rng, (0.25, 0.45), (200, 1000)), call=WITH_THE_FIRST_STEP)
