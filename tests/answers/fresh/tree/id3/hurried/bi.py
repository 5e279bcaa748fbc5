# fault: `cols.remove(b)` mutates one list shared by sibling branches; `bg = 0` with `if b == -1` stops when the best gain is 0
import numpy as np
from collections import Counter
from math import log
def shang(y):
    return -sum(n/len(y)*log(n/len(y),2) for n in Counter(y).values())
def calcInfoGain(feature, label, index):
    gain = shang(label)
    for v, n in Counter(feature[:,index]).items():
        gain -= n/len(label)*shang(label[feature[:,index]==v])
    return gain
def jianshu(X, y, cols):
    node = {'lei': Counter(y).most_common(1)[0][0], 'son': {}, 'f': 0}
    if len(set(y)) == 1:
        return node
    bg = 0
    b = -1
    for c in cols:
        g = calcInfoGain(X, y, c)
        if g > bg:
            bg, b = g, c
    if b == -1:
        return node
    cols.remove(b)
    node['f'] = b
    for v in set(X[:,b]):
        node['son'][v] = jianshu(X[X[:,b]==v], y[X[:,b]==v], cols)
    return node
class DecisionTree(object):
    def fit(self, feature, label):
        self.tree = jianshu(feature, label, list(range(len(feature[0]))))
    def predict(self, feature):
        predict = []
        for x in feature:
            n = self.tree
            while x[n['f']] in n['son']:
                n = n['son'][x[n['f']]]
            predict.append(n['lei'])
        return predict
