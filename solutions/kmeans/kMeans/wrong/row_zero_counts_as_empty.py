# mistake: Your results treat a cluster that holds only row 0 as empty; count its samples, since any() of the index 0 is false.
# mistake.zh: 你的结果把只含第 0 行的簇当成了空簇；应当数样本的个数，因为对下标 0 调用 any() 得到的是假。
import numpy as np


def kMeans(X, k, maxIter=20):
    init=X[np.random.choice(len(X),k,replace=False)]; c=init.copy()
    for it in range(maxIter):
        D=np.linalg.norm(X[:,None]-c,axis=2); l=D.argmin(1); old=c.copy()
        for j in range(k):
            if np.where(l==j)[0].any(): c[j]=X[l==j].mean(0)
        if (old==c).all(): break
    return c,np.c_[l,D.min(1)],init
