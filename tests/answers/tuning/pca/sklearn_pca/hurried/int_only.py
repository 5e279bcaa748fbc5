# fault: It assumes n_components is an integer, slicing with `[:, :n_components]` and `[:n_components]`, which fails for a float share.
#encoding=utf8
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    '''
    input:
        train_data(ndarray): the samples to learn the components from, shape (m, n)
        test_data(ndarray): further samples, shape (t, n)
        n_components(int or float): how many components to keep, or what share of the variance
    output:
        train_reduced(ndarray): train_data on the k components kept, shape (m, k)
        test_reduced(ndarray): test_data on the same components, shape (t, k)
        ratios(ndarray): each component's share of the variance of train_data, shape (k,)
    '''
    #*********Begin*********#
    model = PCA()
    model.fit(train_data)
    train_reduced = model.transform(train_data)[:, :n_components]
    test_reduced = model.transform(test_data)[:, :n_components]
    ratios = model.explained_variance_ratio_[:n_components]
    #*********End*********#
    return train_reduced, test_reduced, ratios
