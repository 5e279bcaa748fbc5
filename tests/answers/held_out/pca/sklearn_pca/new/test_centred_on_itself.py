# The test data is centred with its own mean before it is projected onto the training components.
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    pca = PCA(n_components=n_components)
    train_reduced = pca.fit_transform(train_data)
    test_reduced = np.dot(test_data - test_data.mean(axis=0), pca.components_.T)
    ratios = pca.explained_variance_ratio_
    return train_reduced, test_reduced, ratios
