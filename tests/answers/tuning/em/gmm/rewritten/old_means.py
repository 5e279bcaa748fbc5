from math import exp, pi, sqrt


def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    w, mu, var = list(weights), list(means), list(variances)
    for _ in range(iterations):
        before = w + mu + var
        gamma = []
        for v in x:
            p = [w[k] * exp(-(v - mu[k]) ** 2 / (2 * var[k])) / sqrt(2 * pi * var[k]) for k in (0, 1)]
            gamma.append([p[0] / sum(p), p[1] / sum(p)])
        for k in (0, 1):
            nk = sum(g[k] for g in gamma)
            var[k] = sum(g[k] * (v - mu[k]) ** 2 for g, v in zip(gamma, x)) / nk
            mu[k] = sum(g[k] * v for g, v in zip(gamma, x)) / nk
            w[k] = nk / len(x)
        if max(abs(a - b) for a, b in zip(before, w + mu + var)) < tol:
            break
    return w, mu, var
