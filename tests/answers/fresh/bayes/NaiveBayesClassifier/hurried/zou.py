# fault: conditional counts are divided by all samples, `/len(label)`, instead of the class size
import numpy as np
class NaiveBayesClassifier(object):
    def __init__(self):
        self.label_prob = {}
        self.condition_prob = {}
    def fit(self, feature, label):
        #*********Begin*********#
        for c in set(label):
            sub=feature[label==c]
            self.label_prob[c]=len(sub)/len(label)
            self.condition_prob[c]={}
            for j in range(feature.shape[1]):
                self.condition_prob[c][j]={}
                for v in set(feature[:,j]):
                    self.condition_prob[c][j][v]=list(sub[:,j]).count(v)/len(label)
        #*********End*********#
    def predict(self, feature):
        #*********Begin*********#
        r=[]
        for x in feature:
            s=dict(self.label_prob)
            for c in s:
                for j,v in enumerate(x):
                    s[c]*=self.condition_prob[c][j][v]
            r.append(max(s,key=s.get))
        return np.array(r)
        #*********End*********#
