import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    #*********Begin*********#
    p = PCA(n_components=n_components)
    train_reduced = p.fit_transform(train_data)
    test_reduced = p.transform(test_data)
    lam = [np.var(column, ddof=1) for column in train_reduced.T]
    ratios = [v / sum(lam) for v in lam]
    #*********End*********#
    return train_reduced, test_reduced, ratios
