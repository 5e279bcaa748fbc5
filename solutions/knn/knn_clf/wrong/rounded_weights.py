# mistake: Your results match rounding the weights, which wipes out the votes of far neighbours; add them up as they are.
# mistake.zh: 你的结果像是对权重做了四舍五入，较远的近邻的票因此被抹掉了；应当直接累加原值。
# min-score: 50
# max-score: 90
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.linalg.norm(train_feature - point, axis=1)
        nearest = np.argsort(distances)[:k]
        weights = np.round(1 / (distances[nearest] + 1e-10), 2)
        predict.append(max(sorted(set(train_label[nearest])), key=lambda label: weights[train_label[nearest] == label].sum()))
    return predict
