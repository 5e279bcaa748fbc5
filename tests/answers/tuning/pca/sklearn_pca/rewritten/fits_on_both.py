import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    #*********Begin*********#
    m = train_data.shape[0]
    estimator = PCA(n_components=n_components)
    z = estimator.fit_transform(np.concatenate((train_data, test_data), axis=0))
    train_reduced, test_reduced = z[:m], z[m:]
    ratios = list(estimator.explained_variance_ratio_)
    #*********End*********#
    return train_reduced, test_reduced, ratios
