import numpy as np


def gradient_descent(initial_theta, eta=0.05, n_iters=1e3, epslion=1e-8):
    theta, done = np.float(initial_theta), 0
    while done < n_iters:
        following = theta - 2 * eta * (theta - 3)
        if abs((following - 3) ** 2 - (theta - 3) ** 2) < epslion:
            break
        theta, done = following, done + 1
    return theta
