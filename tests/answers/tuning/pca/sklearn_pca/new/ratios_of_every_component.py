# It returns the shares of all n components, not only of those that are kept.
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    #*********Begin*********#
    model = PCA(n_components=n_components).fit(train_data)
    train_reduced = model.transform(train_data)
    test_reduced = model.transform(test_data)
    ratios = PCA().fit(train_data).explained_variance_ratio_
    #*********End*********#
    return train_reduced, test_reduced, ratios
