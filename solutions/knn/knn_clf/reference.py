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
    for row, point in enumerate(test_feature):
        distances = np.linalg.norm(train_feature - point, axis=1)
        votes = {}
        for j in np.argsort(distances)[:k]:
            label = train_label[j]
            votes[label] = votes.get(label, 0) + 1 / (distances[j] + 1e-10)
        predict[row] = max(votes, key=votes.get)
    #*********End*********#
    return predict
