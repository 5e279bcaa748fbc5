# mistake: Your results match stopping after three levels; the depth has no limit while features remain and splits help.
# mistake.zh: 你的结果像是划分三层后就停止了；只要还有特征可用且划分有提升，深度就不受限制。
# max-score: 50
import numpy as np


def calcInfoGain(feature, label, index):
    from math import log
    def ent(l):
        l=list(l); e=0
        for c in set(l):
            p=l.count(c)/len(l)
            e-=p*log(p,2)
        return e
    f=np.array(feature)[:,index]
    gain=ent(label)
    for v in set(f):
        sub=[label[i] for i in range(len(f)) if f[i]==v]
        gain-=len(sub)/len(f)*ent(sub)
    return gain


def pre_pruning(train_feature, train_label, val_feature, val_label):
    def maj(y):
        y=list(y); return max(set(y),key=y.count)
    def build(X,y,V,z,rest):
        m=maj(y)
        if len(set(y))==1 or not rest or train_feature.shape[1]-len(rest)>=3: return m
        g=[calcInfoGain(X,y,i) for i in rest]
        f=rest[int(np.argmax(g))]
        lv={v:maj(y[X[:,f]==v]) for v in set(X[:,f])}
        if len(z)==0: return m
        a=np.mean(z==m); b=np.mean([lv.get(V[i,f],m)==z[i] for i in range(len(z))])
        if b<=a: return m
        return {'feature':f,'label':m,'branches':{v:build(X[X[:,f]==v],y[X[:,f]==v],V[V[:,f]==v],z[V[:,f]==v],[i for i in rest if i!=f]) for v in lv}}
    tree=build(train_feature,train_label,val_feature,val_label,list(range(train_feature.shape[1])))
    return tree
