import numpy as np


def em_single(init_values, observations):
    a, b = init_values
    log_odds = np.where(observations, np.log(a / b), np.log((1 - a) / (1 - b))).sum(1)
    share = np.mean(observations, axis=1)
    return tuple(np.average(share, weights=1 / (1 + np.exp(sign * log_odds))) for sign in (-1, 1))
