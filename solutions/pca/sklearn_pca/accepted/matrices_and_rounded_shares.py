import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    from sklearn.preprocessing import StandardScaler

    s = StandardScaler(with_std=False)
    a = s.fit_transform(train_data)
    p = PCA(n_components, svd_solver="full", copy=False)
    train_reduced = np.asmatrix(p.fit_transform(a))
    test_reduced = np.asmatrix(p.transform(s.transform(test_data)))
    ratios = np.round(p.explained_variance_ratio_, 4)
    return train_reduced, test_reduced, ratios
