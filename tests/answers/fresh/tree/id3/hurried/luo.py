# fault: the used column is removed with `np.delete(X[mask],best,axis=1)` but predict indexes the full sample with the shrunken index `x[f]`; an unseen value gets the global majority `self.moren` rather than the node's
import numpy as np
def calcInfoGain(feature, label, index):
    def e(y):
        p=np.unique(y,return_counts=True)[1]/len(y)
        return -np.sum(p*np.log2(p))
    f=feature[:,index]
    return e(label)-sum(np.mean(f==v)*e(label[f==v]) for v in set(f))
class DecisionTree(object):
    def __init__(self):
        self.tree = {}
    def createTree(self,X,y):
        if len(set(y))==1:
            return y[0]
        if X.shape[1]==0:
            return np.bincount(y).argmax()
        best=np.argmax([calcInfoGain(X,y,i) for i in range(X.shape[1])])
        t={best:{}}
        for v in set(X[:,best]):
            mask=X[:,best]==v
            t[best][v]=self.createTree(np.delete(X[mask],best,axis=1),y[mask])
        return t
    def fit(self, feature, label):
        #*********Begin*********#
        self.moren=np.bincount(label).argmax()
        self.tree=self.createTree(feature,label)
        #*********End*********#
    def predict(self, feature):
        #*********Begin*********#
        predict=[]
        for x in feature:
            t=self.tree
            while isinstance(t,dict):
                f=list(t.keys())[0]
                t=t[f].get(x[f],self.moren)
            predict.append(t)
        #*********End*********#
        return predict
