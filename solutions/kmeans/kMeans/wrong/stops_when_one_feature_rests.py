# mistake: Your results match stopping once the centres' first feature stays the same; compare all the features.
# mistake.zh: 你的结果像是中心的第一个特征不变就停止了；应当比较所有特征。
import numpy as np


def kMeans(X, k, maxIter=20):
    init=X[np.random.choice(len(X),k,replace=False)]; c=init.copy()
    for it in range(maxIter):
        D=np.linalg.norm(X[:,None]-c,axis=2); l=D.argmin(1); old=c.copy()
        for j in range(k):
            if (l==j).any(): c[j]=X[l==j].mean(0)
        if (c[:,0]==old[:,0]).all(): break
    return c,np.c_[l,D.min(1)],init
