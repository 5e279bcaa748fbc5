import numpy as np


class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        self.train_feature = np.array(feature)
        self.train_label = np.array(label)

    def predict(self, feature):
        result = np.zeros(len(feature), dtype=int)
        for t in range(len(feature)):
            dist = np.sqrt(np.sum((self.train_feature - feature[t]) ** 2, axis=1))
            count = np.zeros(100)
            for value in np.sort(dist)[:self.k]:
                row = np.where(dist == value)[0][0]
                count[self.train_label[row]] += 1
            result[t] = count.argmax()
        return result
