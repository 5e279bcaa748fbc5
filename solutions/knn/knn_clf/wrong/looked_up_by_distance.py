# mistake: Your results match looking neighbours up by their distance, which finds the same sample each time when several are equally far; sort the row numbers instead.
# mistake.zh: 你的结果像是按距离的值回查近邻，距离相等时会反复找到同一个样本；应当直接对行号排序。
# min-score: 50
# max-score: 90
import math


def knn_clf(k, train_feature, train_label, test_feature):
    predict = []
    for point in test_feature:
        distances = [math.dist(point, row) for row in train_feature]
        totals = {}
        for d in sorted(distances)[:k]:
            label = train_label[distances.index(d)]
            totals[label] = totals.get(label, 0) + 1 / (d + 1e-10)
        predict.append(max(totals, key=totals.get))
    return predict
