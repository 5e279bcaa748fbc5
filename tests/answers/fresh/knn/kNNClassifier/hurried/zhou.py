# fault: `[1:self.k+1]` carried over from topK drops the nearest training sample
import numpy as np
from collections import Counter
class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
    def fit(self, feature, label):
        self.X=np.array(feature)
        self.y=np.array(label)
    def topK(self,p):
        d=np.sqrt(((self.X-p)**2).sum(1))
        return self.y[np.argsort(d)[1:self.k+1]]
    def predict(self, feature):
        return [Counter(self.topK(p)).most_common(1)[0][0] for p in feature]
