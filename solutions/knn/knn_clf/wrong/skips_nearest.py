# mistake: Your results leave out the nearest neighbour. A test point is not in the training set, so there is nothing to skip.
# mistake.zh: 你的结果漏掉了最近的那个邻居。测试样本不在训练集中，不需要跳过谁。
# max-score: 20
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes = {}
        for j in np.argsort(distances)[1:k + 1]:
            votes[train_label[j]] = votes.get(train_label[j], 0) + 1 / (distances[j] + 1e-10)
        predict.append(max(votes, key=votes.get))
    return np.array(predict)
