# fault: The weight `1/(dist[n]+1e-10)` uses the rank n in the unsorted distances instead of `dist[order[n]]`.
#encoding=utf8
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    '''
    input:
        k(int): how many neighbours vote
        train_feature(ndarray): the training features, shape (m, n)
        train_label(ndarray): the training labels, shape (m,)
        test_feature(ndarray): the features to classify, shape (t, n)
    output:
        predict(ndarray): the predicted labels, shape (t,)
    '''
    #*********Begin*********#
    predict = np.zeros(len(test_feature), dtype=int)
    for i in range(len(test_feature)):
        dist = np.linalg.norm(train_feature-test_feature[i], axis=1)
        order = np.argsort(dist)
        box = {}
        for n in range(k):
            lb = train_label[order[n]]
            box[lb] = box.get(lb, 0) + 1/(dist[n]+1e-10)
        predict[i] = max(box, key=box.get)
    #*********End*********#
    return predict
