import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    d = np.sqrt(
        np.maximum(
            (test_feature**2).sum(1)[:, None]
            + (train_feature**2).sum(1)
            - 2 * test_feature @ train_feature.T,
            0,
        )
    )
    w = (d <= np.partition(d, k - 1, axis=1)[:, [k - 1]]) / (d + 1e-10)
    cl = np.unique(train_label)
    predict = cl[(w @ (train_label[:, None] == cl)).argmax(1)]
    return predict
