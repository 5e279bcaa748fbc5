# fault: It compares each label's mean weight, `np.mean(w[near == c])`, instead of its total weight.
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
    predict = []
    for row in test_feature:
        d = np.sqrt(np.sum(np.square(row - train_feature), axis=1))
        top = np.argsort(d)[:k]
        near = train_label[top]
        w = 1 / (d[top] + 1e-10)
        # 每个类别的得分
        score = {c: np.mean(w[near == c]) for c in set(near)}
        predict.append(max(score, key=score.get))
    #*********End*********#
    return predict
