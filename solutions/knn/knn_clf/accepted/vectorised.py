import numpy as np
from scipy.spatial.distance import cdist


def knn_clf(k, train_feature, train_label, test_feature):
    distances = cdist(test_feature, train_feature)
    ranks = distances.argsort(axis=1).argsort(axis=1)
    weights = (ranks < k) / (distances + 1e-10)
    classes = np.unique(train_label)
    return classes[(weights @ (train_label[:, None] == classes)).argmax(axis=1)]
