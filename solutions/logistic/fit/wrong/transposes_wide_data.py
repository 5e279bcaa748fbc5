# mistake: Your code seems to transpose x when it has more columns than rows; each row is always one sample.
# mistake.zh: 你的代码像是在 x 的列数多于行数时把它转置了；x 的每一行始终是一个样本。
# min-score: 50
# max-score: 90
import numpy as np


def sigmoid(t):
    return 1/(1+np.exp(-t))


def fit(x,y,eta=1e-3,n_iters=10000):
    if x.shape[0]<x.shape[1]: x=x.T
    w=np.zeros(x.shape[1])
    for i in range(n_iters):
        g=x.T@(sigmoid(x@w)-y)
        w=w-eta*g
    return w
