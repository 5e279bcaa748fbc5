import numpy as np
from scipy.stats import norm


def mle(x):
    centre = x.mean()
    x -= centre
    return np.array([centre, x.var(), np.log(norm.pdf(x, scale=x.std()) + 1e-10).sum()])
