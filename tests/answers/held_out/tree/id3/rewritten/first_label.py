from collections import Counter
from math import log


def shannon(items):
    return -sum(n / len(items) * log(n / len(items), 2) for n in Counter(items).values())


def calcInfoGain(feature, label, index):
    groups = {}
    for i in range(len(label)):
        groups.setdefault(feature[i][index], []).append(label[i])
    return shannon(label) - sum(len(g) / len(label) * shannon(g) for g in groups.values())


class DecisionTree(object):
    def fit(self, feature, label):
        self.tree = self.create(feature.tolist(), label.tolist(), set(range(len(feature[0]))))

    def create(self, rows, labels, left):
        if labels.count(labels[0]) == len(labels) or len(left) == 0:
            return {'answer': labels[0]}
        col = sorted(left, key=lambda j: -calcInfoGain(rows, labels, j))[0]
        node = {'answer': Counter(labels).most_common(1)[0][0], 'col': col, 'next': {}}
        for value in {row[col] for row in rows}:
            ids = [i for i, row in enumerate(rows) if row[col] == value]
            node['next'][value] = self.create([rows[i] for i in ids], [labels[i] for i in ids], left - {col})
        return node

    def classify(self, node, row):
        if 'col' in node and row[node['col']] in node['next']:
            return self.classify(node['next'][row[node['col']]], row)
        return node['answer']

    def predict(self, feature):
        return [self.classify(self.tree, row) for row in feature]
