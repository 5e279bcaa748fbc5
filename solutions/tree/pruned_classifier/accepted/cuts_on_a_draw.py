# Its own pruning: the leaf is the validation majority, and a draw is enough.
import numpy as np
import math
from copy import deepcopy
class DecisionTree(object):
    def __init__(self):
        self.tree = {}
    def calcInfoGain(self, feature, label, index):
        def ent(label):
            r=0
            for l in set(label):
                c=0
                for j in range(len(label)):
                    if label[j]==l: c+=1
                p=c/len(label)
                r-=p*np.log2(p)
            return r
        def hda(feature,label,index,value):
            sub=[]
            for i in range(len(feature)):
                if feature[i][index]==value: sub.append(label[i])
            return len(sub)/len(feature)*ent(sub)
        f=np.array(feature)
        s=0
        for v in set(f[:,index]):
            s+=hda(feature,label,index,v)
        return ent(label)-s

    def getBestFeature(self, feature, label):
        best=0;m=0
        for i in range(len(feature[0])):
            g=self.calcInfoGain(feature,label,i)
            if g>m: m=g;best=i
        return best
    def createTree(self, feature, label):
        if len(set(label))==1: return label[0]
        vote=max(set(label),key=list(label).count)
        if len(feature[0])==1 or len(np.unique(feature,axis=0))==1: return vote
        b=self.getBestFeature(feature,label)
        tree={b:{}}
        for v in set(np.array(feature)[:,b]):
            sf=[];sl=[]
            for i in range(len(feature)):
                if feature[i][b]==v:
                    sf.append(feature[i]);sl.append(label[i])
            tree[b][v]=self.createTree(sf,sl)
        return tree
    def calc_acc_val(self, the_tree, val_feature, val_label):
        old=self.tree;self.tree=the_tree
        r=self.predict(val_feature);self.tree=old
        return np.mean(r==val_label)
    def post_cut(self, X, y):
        def go(t,X,y):
            if not isinstance(t,dict) or len(y)==0: return t
            k=list(t)[0]
            for v in t[k]: t[k][v]=go(t[k][v],X[X[:,k]==v],y[X[:,k]==v])
            m=np.bincount(y).argmax()
            return m if np.mean(y==m)>=self.calc_acc_val(t,X,y) else t
        self.tree=go(self.tree,X,y)
    def fit(self, train_feature, train_label, val_feature, val_label):
        #************* Begin ************#
        self.tree=self.createTree(train_feature,train_label)
        self.post_cut(val_feature,val_label)
        #************* End **************#
    def predict(self, feature):
        #************* Begin ************#
        def classify(t,x):
            if not isinstance(t,dict): return t
            k,v=list(t.items())[0]
            return classify(v[x[k]],x)
        res=np.zeros(len(feature))
        for i in range(len(feature)): res[i]=classify(self.tree,feature[i])
        return res
        #************* End **************#
