# mistake: Your results leave out a training sample that equals the test point; it votes too, and the 1e-10 keeps its weight finite.
# mistake.zh: 你的结果漏掉了与测试点重合的训练样本；它也要投票，1e-10 保证了它的权重是有限的。
# min-score: 50
# max-score: 90
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes = {}
        for j in [j for j in np.argsort(distances) if distances[j] > 0][:k]:
            votes[train_label[j]] = votes.get(train_label[j], 0) + 1 / (distances[j] + 1e-10)
        predict.append(max(votes, key=votes.get))
    return np.array(predict)
