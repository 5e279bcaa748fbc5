# fault: It assumes the labels are 0, 1 and 2, indexing `piao = [0, 0, 0]` by label.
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
    for t in test_feature:
        d = np.sqrt(((train_feature - t)**2).sum(1))
        piao = [0, 0, 0]
        for j in d.argsort()[:k]:
            piao[int(train_label[j])] += 1/(d[j]+1e-10)
        predict.append(piao.index(max(piao)))
    predict = np.array(predict)
    #*********End*********#
    return predict
