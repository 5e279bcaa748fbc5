import numpy as np
def one_vs_rest(x, y, queries, eta, n_iters):
    columns = []
    for c in sorted(set(y)):
        target = np.array([1 if v == c else 0 for v in y])
        w = np.zeros(len(x[0]))
        for step in range(n_iters):
            w += eta * np.dot(target - 1 / (1 + np.exp(-np.dot(x, w))), x)
        columns.append(1 / (1 + np.exp(-np.dot(queries, w))))
    proba = [list(row) for row in zip(*columns)]
    return [row.index(max(row)) for row in proba], proba
