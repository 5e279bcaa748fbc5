import numpy as np
from sklearn.tree import DecisionTreeClassifier

class BaggingClassifier(object):
    def __init__(self, n_model=10):
        self.n_model = n_model
        self.models = []

    def fit(self, feature, label):
        #************* Begin ************#
        for i in range(self.n_model):
            idx = [np.random.randint(0, len(feature)) for _ in range(len(feature))]
            self.models.append(DecisionTreeClassifier(max_depth=3).fit(feature[idx], label[idx]))
        #************* End **************#

    def predict(self, feature):
        #************* Begin ************#
        votes = np.array([model.predict(feature) for model in self.models])
        result = []
        for i in range(len(feature)):
            v = sorted(set(votes[:, i]), key=list(votes[:, i]).count, reverse=True)
            result.append(v[0])
        return np.array(result)
        #************* End **************#
