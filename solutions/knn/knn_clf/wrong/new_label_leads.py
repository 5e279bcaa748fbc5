# mistake: Your results let a label take the lead just because it is newly seen; compare the totals once all k have voted.
# mistake.zh: 你的结果让新出现的标签直接成为预测值；应当等 k 个近邻都投完票再比较总分。
# max-score: 30
import numpy as np


def knn_clf(k, train_feature, train_label, test_feature):
    predict = np.zeros(len(test_feature), dtype=int)
    for row, point in enumerate(test_feature):
        distances = np.sqrt(((train_feature - point) ** 2).sum(axis=1))
        votes, best = {}, 0
        for j in np.argsort(distances)[:k]:
            label = train_label[j]
            if label in votes:
                votes[label] += 1 / (distances[j] + 1e-10)
                if votes[label] > best:
                    best, predict[row] = votes[label], label
            else:
                votes[label] = 1 / (distances[j] + 1e-10)
                best, predict[row] = votes[label], label
    return predict
