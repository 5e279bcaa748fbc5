# Sets the gradient to zero only once, so each step also repeats all the earlier ones.
import numpy as np


def sigmoid(t):
    return 1 / (1 + np.exp(-t))


def fit(x, y, eta=1e-3, n_iters=10000):
    theta = np.zeros(x.shape[1])
    gradient = np.zeros(x.shape[1])
    for i in range(n_iters):
        gradient += (sigmoid(x.dot(theta)) - y).dot(x)
        theta -= eta * gradient
    return theta
