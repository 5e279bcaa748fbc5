# Each score is compared with the one before it, not with the best so far.
import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #*********Begin*********#
        self.train_feature = feature
        self.train_label = label
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        out = []
        for q in feature:
            near = np.linalg.norm(self.train_feature - q, axis=1).argsort()[:self.k]
            out.append(np.bincount(self.train_label[near]).argmax())
        return np.array(out)
        #*********End*********#


def choose_k(feature, label, folds, candidates):
    #*********Begin*********#
    scores = []
    previous = -1
    for k in candidates:
        acc = []
        for f in range(folds.max() + 1):
            clf = kNNClassifier(k)
            clf.fit(feature[folds != f], label[folds != f])
            acc.append(np.mean(clf.predict(feature[folds == f]) == label[folds == f]))
        score = sum(acc) / len(acc)
        if score > previous:
            best_k = k
        previous = score
        scores.append(score)
    #*********End*********#
    return best_k, scores
