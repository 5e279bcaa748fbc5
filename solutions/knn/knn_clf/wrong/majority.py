# mistake: Your results match a plain majority vote; here votes are weighted by distance.
# mistake.zh: 你的结果与简单多数投票一致，而本关的票数要按距离加权。
# max-score: 40
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes = {}
        for j in np.argsort(distances)[:k]:
            votes[train_label[j]] = votes.get(train_label[j], 0) + 1
        predict.append(max(votes, key=votes.get))
    return np.array(predict)
