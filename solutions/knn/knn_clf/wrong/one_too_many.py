# mistake: Your results match k + 1 neighbours voting; only the k nearest may.
# mistake.zh: 你的结果像是有 k + 1 个近邻参与了投票，应当只取最近的 k 个。
# max-score: 50
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes = {}
        for j in np.argsort(distances)[:k + 1]:
            votes[train_label[j]] = votes.get(train_label[j], 0) + 1 / (distances[j] + 1e-10)
        predict.append(max(votes, key=votes.get))
    return np.array(predict)
