# fault: `np.exp(-(x-u)**2/2*v)` multiplies by the variance instead of dividing; `d.var(0)` divides by N, not N-1
import numpy as np
class GaussianNaiveBayes(object):
    def fit(self, feature, label):
        self.cs=np.unique(label)
        self.canshu=[]
        for c in self.cs:
            d=feature[label==c]
            self.canshu.append((len(d)/len(label),d.mean(0),d.var(0)))
    def predict_proba(self, feature):
        R=[]
        for x in feature:
            s=np.array([p*np.prod(1/np.sqrt(2*np.pi*v)*np.exp(-(x-u)**2/2*v)) for p,u,v in self.canshu])
            R.append(s/s.sum())
        return np.array(R)
    def predict(self, feature):
        return self.cs[self.predict_proba(feature).argmax(1)]
