import numpy as np
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def sklearn_pca(train_data, test_data, n_components):
    steps = make_pipeline(StandardScaler(with_std=False), PCA(n_components)).fit(train_data)
    both = steps.transform(np.vstack([train_data, test_data]))
    return *np.split(both, [len(train_data)]), steps[-1].explained_variance_ratio_
