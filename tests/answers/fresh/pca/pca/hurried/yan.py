# fault: takes rows of the eigenvector matrix, `vec[idx]`, instead of columns
import numpy as np
def pca(data, k):
    #*********Begin*********#
    # 1.去均值
    X = data - np.mean(data, axis=0)
    # 2.协方差
    C = np.cov(X.T)
    # 3.特征值特征向量
    val, vec = np.linalg.eig(C)
    idx = np.argsort(-val)[:k]
    P = vec[idx]
    reduced = X.dot(P.T)
    #*********End*********#
    return reduced
