import numpy as np


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    state = np.array([weights, means, variances])
    powers = np.vander(x, 3, increasing=True).T
    for _ in range(iterations):
        w, mu, var = state
        logs = np.log(w / np.sqrt(var)) - (x[:, None] - mu) ** 2 / (2 * var)
        size, first, second = powers @ np.exp(
            logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)
        )
        new = np.array([size / len(x), first / size, second / size - (first / size) ** 2])
        if np.linalg.norm((new - state).ravel(), 3) < tol:
            break
        state = new
    return state
