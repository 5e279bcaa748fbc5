import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #*********Begin*********#
        self.train_feature, self.train_label = feature, label
        #*********End*********#

    def predict(self, feature):
        #*********Begin*********#
        d = ((feature[:, None] - self.train_feature) ** 2).sum(axis=2)
        return [max(row, key=row.count) for row in self.train_label[d.argsort(1)[:, :self.k]].tolist()]
        #*********End*********#


def choose_k(feature, label, folds, candidates):
    #*********Begin*********#
    F = int(folds.max())
    table = np.zeros((F, len(candidates)))
    for f in range(F):
        val, tr = np.where(folds == f)[0], np.where(folds != f)[0]
        for c, k in enumerate(candidates):
            clf = kNNClassifier(k)
            clf.fit(feature[tr], label[tr])
            table[f, c] = (label[val] == clf.predict(feature[val])).sum() / len(val)
    scores = table.mean(axis=0)
    best_k = candidates[scores.argmax()]
    #*********End*********#
    return best_k, scores
