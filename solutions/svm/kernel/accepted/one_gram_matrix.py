import numpy as np


def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    both = np.vstack([x, z])
    gram = np.inner(both, both)
    squares = gram.diagonal()
    if kind == "poly":
        gram = (np.polynomial.Polynomial([coef0, gamma]) ** degree)(gram)
    elif kind == "rbf":
        gram = np.exp(gamma * (2 * gram - np.add.outer(squares, squares)))
    return gram[: len(x), len(x) :]
