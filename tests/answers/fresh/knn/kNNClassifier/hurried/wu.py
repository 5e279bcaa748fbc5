# fault: `max(toupiao)` takes the largest label key instead of the label with most votes; the distance uses only columns 0 and 1 (`(a[0]-b[0])**2+(a[1]-b[1])**2`)
import numpy as np
import math
class kNNClassifier(object):
    def __init__(self, k):
        self.k = k
        self.train_feature = None
        self.train_label = None
    def fit(self, feature, label):
        #*********Begin*********#
        self.train_feature,self.train_label=feature,label
        #*********End*********#
    def predict(self, feature):
        #*********Begin*********#
        jieguo=[]
        for a in feature:
            L=[]
            for b,c in zip(self.train_feature,self.train_label):
                L.append([math.sqrt((a[0]-b[0])**2+(a[1]-b[1])**2),c])
            L.sort()
            toupiao={}
            for d,c in L[:self.k]:
                if c in toupiao:
                    toupiao[c]+=1
                else:
                    toupiao[c]=1
            jieguo.append(max(toupiao))
        return jieguo
        #*********End*********#
