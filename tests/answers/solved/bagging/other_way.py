import random
from statistics import mode
from sklearn.tree import DecisionTreeClassifier
class BaggingClassifier:
    def __init__(self, n_model=10):
        self.n_model, self.models = n_model, []
    def fit(self, feature, label):
        for _ in range(self.n_model):
            rows = random.choices(range(len(label)), k=len(label))
            self.models.append(DecisionTreeClassifier().fit(feature[rows], label[rows]))
    def predict(self, feature):
        return [mode(row) for row in zip(*(m.predict(feature) for m in self.models))]
