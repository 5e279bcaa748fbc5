# mistake: Your results match weights of 1 / distance²; take the square root before you weigh the votes.
# mistake.zh: 你的结果与按 1 / 距离² 加权一致；计算权重前要先开平方。
# max-score: 50
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes = {}
        for j in np.argsort(distances)[:k]:
            votes[train_label[j]] = votes.get(train_label[j], 0) + 1 / (distances[j] ** 2 + 1e-10)
        predict.append(max(votes, key=votes.get))
    return np.array(predict)
