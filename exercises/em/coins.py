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


def likelihoods(thetas, observations):
    """One row for each coin, and one column for each round."""
    tosses, thetas = np.asarray(observations), np.asarray(thetas)[:, None]
    heads = tosses.sum(axis=1)
    return thetas**heads * (1 - thetas) ** (tosses.shape[1] - heads)


def soft_step(thetas, observations, guard=0.0):
    tosses = np.asarray(observations)
    chances = likelihoods(thetas, tosses)
    shares = chances / (chances.sum(axis=0) + guard)
    return shares @ tosses.sum(axis=1) / (tosses.shape[1] * shares.sum(axis=1) + guard)


def chances(rng, low=(0.15, 0.45), high=(0.55, 0.85)):
    """One chance of heads from each range, the lower first."""
    return [round(float(rng.uniform(*bounds)), 2) for bounds in (low, high)]


def toss(rng, rounds, tosses, thetas=None):
    """Rounds, each with one of the two coins picked at random."""
    picked = rng.choice(thetas or chances(rng), (rounds, 1))
    return (rng.random((rounds, tosses)) < picked).astype(int).tolist()


def with_heads(rng, heads, tosses):
    """Rounds with these numbers of heads, all in a random order."""
    return [(rng.permutation(tosses) < h).astype(int).tolist() for h in rng.permutation(heads)]
