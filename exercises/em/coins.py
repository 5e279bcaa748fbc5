"""The two coins, for the hidden cases of several levels."""

import numpy as np

GUARD = 1e-10  # what right answers may add to a denominator


def is_experiment(thetas, observations):
    return (
        len(thetas) == 2
        and all(0.05 <= theta <= 0.95 for theta in thetas)
        and len({len(tosses) for tosses in observations}) == 1
        and len(observations[0]) >= 1
        and all(toss in (0, 1) for tosses in observations for toss in tosses)
    )


def likelihoods(thetas, heads, tosses):
    """One row for each coin, and one column for each round."""
    thetas = np.asarray(thetas)[:, None]
    return thetas**heads * (1 - thetas) ** (tosses - heads)


def tally(observations):
    """The heads of each round, and the tosses in a round."""
    return np.sum(observations, axis=1), len(observations[0])


def soft_step(thetas, heads, tosses, guard=0.0):
    both = likelihoods(thetas, heads, tosses)
    shares = both / (both.sum(axis=0) + guard)
    return shares @ heads / (tosses * shares.sum(axis=1) + guard)


def chances(rng, low=(0.15, 0.45), high=(0.55, 0.85)):
    """One chance of heads from each range, the lower first."""
    return [round(float(rng.uniform(*bounds)), 2) for bounds in (low, high)]


def with_heads(rng, heads, tosses):
    """Rounds with these numbers of heads, all in a random order."""
    places = rng.random((len(heads), tosses)).argsort()
    return (places < rng.permutation(heads)[:, None]).astype(int).tolist()


def toss(rng, thetas=None):
    """More rounds than tosses, each with one of two coins, and none all heads or all tails."""
    tosses, picked = rng.integers(6, 11), rng.choice(thetas or chances(rng), rng.integers(11, 17))
    return with_heads(rng, rng.binomial(tosses, picked).clip(1, tosses - 1), tosses)
