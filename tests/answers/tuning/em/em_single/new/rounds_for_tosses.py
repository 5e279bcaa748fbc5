# Takes the number of rounds as the number of tosses in a round.
import numpy as np


def em_single(init_values, observations):
    n = len(observations)
    h = np.sum(observations, axis=1)
    la, lb = (p ** h * (1 - p) ** (n - h) for p in init_values)
    r = la / (la + lb)
    return [np.sum(r * h) / np.sum(r * n), np.sum((1 - r) * h) / np.sum((1 - r) * n)]
