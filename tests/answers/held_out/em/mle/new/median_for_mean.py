# Takes the median as the centre of the Gaussian.
import numpy as np


def mle(x):
    centre = np.median(x)
    spread = np.mean((x - centre) ** 2)
    return centre, spread, -len(x) / 2 * (np.log(2 * np.pi * spread) + 1)
