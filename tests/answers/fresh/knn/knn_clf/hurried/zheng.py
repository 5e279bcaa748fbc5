# fault: `w = 1/(dis[j]+1e-10)` uses the rank j rather than the neighbour's row near[j], so weights come from the first k training rows
import numpy as np
def knn_clf(k, train_feature, train_label, test_feature):
    #*********Begin*********#
    predict = []
    for t in test_feature:
        dis = np.sqrt(np.sum((train_feature - t)**2, axis=1))
        near = np.argsort(dis)[:k]
        vote = {}
        for j in range(k):
            lab = train_label[near[j]]
            w = 1/(dis[j]+1e-10)  # 权重
            vote[lab] = vote.get(lab, 0) + w
        predict.append(max(vote, key=vote.get))
    #*********End*********#
    return predict
