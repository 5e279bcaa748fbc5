# fault: `g = [0]*n` is set once before the iterations, so the gradient accumulates over steps
import numpy as np
def sigmoid(t):
    return 1/(1+np.exp(-t))
def fit(x, y, eta=1e-3, n_iters=10000):
    m, n = x.shape
    theta = [0]*n
    g = [0]*n
    for it in range(n_iters):
        p = sigmoid(np.dot(x, theta))
        for j in range(n):
            g[j] += np.dot(p - y, x[:, j])
        for j in range(n):
            theta[j] -= eta*g[j]
        # if it%1000==0: print(theta)
    return theta
