# fault: S_j is counted within the class, `len(set(d[:,j]))`; adds 1 everywhere (`+1`) and never uses self.alpha
import numpy as np
class LaplaceNaiveBayes(object):
    def __init__(self, alpha=1.0):
        self.alpha = alpha
    def fit(self, feature, label):
        self.x=feature
        self.y=label
        self.lei=sorted(set(label))
    def predict_proba(self, feature):
        ans=[]
        for f in feature:
            row=[]
            for c in self.lei:
                d=self.x[self.y==c]
                p=(len(d)+1)/(len(self.y)+len(self.lei))
                for j in range(len(f)):
                    p*=(sum(d[:,j]==f[j])+1)/(len(d)+len(set(d[:,j])))
                row.append(p)
            ans.append([t/sum(row) for t in row])
        return ans
    def predict(self, feature):
        return [self.lei[np.argmax(r)] for r in self.predict_proba(feature)]
