# fault: pools correct answers over all samples, `dui/len(label)`, instead of averaging per-fold accuracies
import numpy as np
def choose_k(feature, label, folds, candidates):
    scores=[]
    for k in candidates:
        dui=0
        for f in set(folds):
            X,Y=feature[folds!=f],label[folds!=f]
            for a,b in zip(feature[folds==f],label[folds==f]):
                near=Y[np.argsort(np.linalg.norm(X-a,axis=1))[:k]]
                if np.bincount(near).argmax()==b:
                    dui+=1
        scores.append(dui/len(label))
    best_k=candidates[scores.index(max(scores))]
    return best_k, scores
