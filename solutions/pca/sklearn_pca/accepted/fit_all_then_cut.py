import numpy as np
from sklearn import decomposition


def sklearn_pca(X, Y, keep):
    model = decomposition.PCA(svd_solver="full").fit(X)
    ratios = model.explained_variance_ratio_
    k = keep if keep >= 1 else int(np.sum(ratios.cumsum() < keep)) + 1
    axes = -model.components_[:k].T
    return [((X - model.mean_) @ axes).tolist(), ((Y - model.mean_) @ axes).tolist(), list(ratios[:k])]
