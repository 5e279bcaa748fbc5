# fault: It assumes labels are 0..K-1, returning the column number `np.argmax(p)` as the label.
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
        self.f = feature
        self.l = label
        #*********End*********#

    def predict_proba(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the posteriors, shape (t, K), with the columns in ascending order of label
        '''
        #*********Begin*********#
        out = []
        cs = sorted(set(self.l))
        for x in feature:
            s = []
            for c in cs:
                g = self.f[self.l == c]
                p = (len(g)+self.alpha)/(len(self.l)+len(cs)*self.alpha)
                for j in range(len(x)):
                    p *= (list(g[:, j]).count(x[j])+self.alpha)/(len(g)+len(set(self.f[:, j]))*self.alpha)
                s.append(p)
            out.append([v/sum(s) for v in s])
        return out
        #*********End*********#

    def predict(self, feature):
        '''
        input:
            feature(ndarray): the features to classify, shape (t, n)
        output:
            ndarray: the predicted labels, shape (t,)
        '''
        #*********Begin*********#
        return [np.argmax(p) for p in self.predict_proba(feature)]
        #*********End*********#
