# fault: `score=[0,0,0]` assumes the labels 0, 1, 2; the weight uses the squared distance (`d=np.sum(...**2,axis=1)` has no root)
import numpy as np
def knn_clf(k, train_feature, train_label, test_feature):
    predict=np.zeros(len(test_feature),dtype=int)
    for i in range(len(test_feature)):
        d=np.sum((test_feature[i]-train_feature)**2,axis=1)
        score=[0,0,0]
        for j in d.argsort()[0:k]:
            score[int(train_label[j])]+=1.0/(d[j]+1e-10)
        #print(score)
        predict[i]=np.argmax(score)
    return predict
