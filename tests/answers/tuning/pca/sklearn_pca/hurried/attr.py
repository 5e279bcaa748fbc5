# fault: `p.explained_variance_ratio` lacks the trailing underscore.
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
    p = PCA(n_components=n_components)
    train_reduced = p.fit_transform(train_data)
    test_reduced = p.transform(test_data)
    ratios = p.explained_variance_ratio
    #*********End*********#
    return train_reduced, test_reduced, ratios
