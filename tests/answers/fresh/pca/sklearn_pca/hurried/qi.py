# fault: `ratios = pca.explained_variance_ratio_` is read after `pca.fit_transform(test_data)` refits on the test data; both test coordinates and ratios are wrong
import numpy as np
from sklearn.decomposition import PCA
def sklearn_pca(train_data, test_data, n_components):
    #*********Begin*********#
    pca = PCA(n_components=n_components)
    train_reduced = pca.fit_transform(train_data)
    test_reduced = pca.fit_transform(test_data)
    ratios = pca.explained_variance_ratio_
    #*********End*********#
    return train_reduced, test_reduced, ratios
