from numpy import *
def fit(x, y, eta=1e-3, n_iters=10000):
    weights = zeros(shape(x)[1])
    for k in range(n_iters):
        error = y - 1.0 / (1 + exp(-dot(x, weights)))
        weights = weights - eta * dot(error, x)
    return weights
