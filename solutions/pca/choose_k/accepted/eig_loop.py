import numpy as np


def choose_k(X, share=0.95):
    X -= X.mean(axis=0)
    values, _ = np.linalg.eig(X.T.dot(X) / len(X))
    total = 0
    for count, value in enumerate(sorted(values, reverse=True), 1):
        total += value
        if total > share * sum(values):
            return count
