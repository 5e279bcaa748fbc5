# fault: assumes two classes 0 and 1 (`self.hao=feature[label==1]`, `self.huai=feature[label==0]`, `1 if p1>p0 else 0`)
import numpy as np
class NaiveBayesClassifier(object):
    def fit(self, feature, label):
        self.hao=feature[label==1]   #好瓜
        self.huai=feature[label==0]  #坏瓜
        self.p=len(self.hao)/len(label)
    def predict(self, feature):
        res=[]
        for x in feature:
            p1=self.p
            p0=1-self.p
            for j in range(len(x)):
                p1*=np.sum(self.hao[:,j]==x[j])/len(self.hao)
                p0*=np.sum(self.huai[:,j]==x[j])/len(self.huai)
            res.append(1 if p1>p0 else 0)
        return res
