import numpy as np
from scipy import stats


def em_single(init_values, observations):
    counts = {'A': {'H': 0, 'T': 0}, 'B': {'H': 0, 'T': 0}}
    for row in np.array(observations):
        n, h = len(row), row.sum()
        a = stats.binom.pmf(h, n, init_values[0])
        b = stats.binom.pmf(h, n, init_values[1])
        for coin, weight in (('A', a / (a + b)), ('B', b / (a + b))):
            counts[coin]['H'] += weight * h
            counts[coin]['T'] += weight * (n - h)
    return [counts[coin]['H'] / (counts[coin]['H'] + counts[coin]['T']) for coin in 'AB']


def em(observations, thetas, tol=1e-4, iterations=100):
    done, thetas = 0, np.array(thetas)
    while done < iterations:
        new = np.array(em_single(thetas, observations))
        if np.sum(np.abs(new - thetas)) < tol:
            break
        thetas, done = new, done + 1
    return thetas
