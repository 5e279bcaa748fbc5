# fault: It learns the components from training and test data together, `np.vstack((train_data, test_data))`.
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
    alldata = np.vstack((train_data, test_data))
    pca = PCA(n_components)
    new = pca.fit_transform(alldata)  # 降维
    train_reduced = new[:len(train_data)]
    test_reduced = new[len(train_data):]
    ratios = pca.explained_variance_ratio_
    #*********End*********#
    return train_reduced, test_reduced, ratios
