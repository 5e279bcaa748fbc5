# mistake: Your results match dropping components whose eigenvalue is below a fixed threshold; keep k of them, whatever the scale of the data.
# mistake.zh: 你的结果像是丢掉了特征值低于某个固定阈值的主成分；无论数据的尺度如何，都应当保留 k 个。
# min-score: 50
# max-score: 90
import numpy as np


def pca(data, k):
    X=data-np.mean(data,axis=0)
    w,v=np.linalg.eig(np.asmatrix(np.cov(X,rowvar=0)))
    i=[j for j in np.argsort(-w)[:k] if w[j]>1e-3]
    reduced=X*v[:,i]
    return reduced
