"""Data for the hidden cases of several levels."""


def numbers(rng, *shape):
    """An array from -2 to 2, with two decimals and no zeros, so that every entry counts."""
    return rng.integers(1, 201, shape) * rng.choice([-1, 1], shape) / 100


def sizes(rng, count):
    """Different lengths from 2 up, so that no axis can pass for another."""
    return (2 + rng.permutation(count + 2)[:count]).tolist()
