import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    #*********Begin*********#
    from collections import Counter
    d = np.sqrt(((test_feature[:, None, :] - train_feature[None]) ** 2).sum(-1))
    predict = np.array([Counter(train_label[row[:k]]).most_common(1)[0][0] for row in d.argsort(1)])
    #*********End*********#
    return predict
