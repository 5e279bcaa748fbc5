# mistake: Your results match looking neighbours up by their distance, which finds the same sample each time when several are equally far; sort the row numbers instead.
# mistake.zh: 你的结果像是按距离的值回查近邻，距离相等时会反复找到同一个样本；应当直接对行号排序。
# min-score: 50
# max-score: 90
import math


class kNNClassifier:
    def __init__(self, k):
        self.k = k

    def fit(self, feature, label):
        self.feature, self.label = feature, label

    def predict(self, feature):
        labels = []
        for point in feature:
            distances = [math.dist(point, row) for row in self.feature]
            voters = [self.label[distances.index(d)] for d in sorted(distances)[:self.k]]
            labels.append(max(sorted(voters), key=voters.count))
        return labels
