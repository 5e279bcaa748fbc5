import numpy as np
from scipy import stats


def em(observations, thetas, tol=1e-4, iterations=100):
    h, n = np.sum(observations, axis=1), len(observations[0])
    history = [thetas]
    while len(history) <= iterations:
        pa, pb = (stats.binom.pmf(h, n, p) for p in history[-1])
        history.append([np.average(h, weights=p / (pa + pb)) / n for p in (pa, pb)])
        delta_change = np.abs(history[-1][0] - history[-2][0])
        if delta_change < tol:
            break
    return history[-1]
