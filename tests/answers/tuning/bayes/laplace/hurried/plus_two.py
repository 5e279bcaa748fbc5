# fault: It uses the textbook's `(num + 1) / (len(d) + 2)`, ignoring alpha and S_j, and leaves the prior `len(d) / self.total` unsmoothed.
#encoding=utf8
import numpy as np


class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        # what is added to every count
        self.alpha = alpha

    def fit(self, feature, label):
        '''
        input:
            feature(ndarray): the training features, category codes, shape (m, n)
            label(ndarray): the training labels, shape (m,)
        '''
        #*********Begin*********#
        self.total = len(label)
        self.labels = sorted(set(label))
        self.data = {c: feature[label == c] for c in self.labels}
        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#
        res = []
        for x in feature:
            tmp = []
            for c in self.labels:
                d = self.data[c]
                p = len(d) / self.total
                for j, v in enumerate(x):
                    num = np.sum(d[:, j] == v)
                    p *= (num + 1) / (len(d) + 2)  # 拉普拉斯平滑
                tmp.append(p)
            res.append(np.array(tmp) / sum(tmp))
        return np.array(res)
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        return np.array(self.labels)[np.argmax(self.predict_proba(feature), axis=1)]
        #*********End*********#
