# fault: It calls the Python 2 method `classCount.iteritems()`, which does not exist in Python 3.
import numpy as np
import operator

def classify0(inX, dataSet, labels, k):
    diffMat = np.tile(inX, (dataSet.shape[0], 1)) - dataSet
    distances = (diffMat**2).sum(axis=1)**0.5
    idx = distances.argsort()
    classCount = {}
    for i in range(k):
        voteIlabel = labels[idx[i]]
        classCount[voteIlabel] = classCount.get(voteIlabel, 0) + 1.0/(distances[idx[i]]+1e-10)
    s = sorted(classCount.iteritems(), key=operator.itemgetter(1), reverse=True)
    return s[0][0]

def knn_clf(k, train_feature, train_label, test_feature):
    return np.array([classify0(v, train_feature, train_label, k) for v in test_feature])
