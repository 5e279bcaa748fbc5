# mistake: Your results match dropping repeated rows; each row is a sample, and counts every time it occurs.
# mistake.zh: 你的结果像是去掉了重复的行；每一行都是一个样本，出现几次就算几次。
# min-score: 50
# max-score: 90
import numpy as np


def pca(data, k):
    X=data-np.mean(data,axis=0)
    w,v=np.linalg.eig(np.asmatrix(np.cov(np.unique(X,axis=0),rowvar=0)))
    i=np.argsort(w)[:-(k+1):-1]
    reduced=X*v[:,i]
    return reduced
