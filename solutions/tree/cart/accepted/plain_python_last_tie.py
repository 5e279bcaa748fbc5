def gini(rows):
    labels = [row[-1] for row in rows]
    return 1 - sum((labels.count(c) / len(labels)) ** 2 for c in set(labels))


def build(rows, room):
    labels = [row[-1] for row in rows]
    node = {'label': max(sorted(set(labels), reverse=True), key=labels.count)}
    if room == 0 or gini(rows) == 0:
        return node
    best, found = 1, None
    for j in range(len(rows[0]) - 1):
        values = sorted({row[j] for row in rows})
        for i in range(1, len(values)):
            s = (values[i - 1] + values[i]) / 2
            sides = [row for row in rows if row[j] <= s], [row for row in rows if row[j] > s]
            score = sum(len(side) / len(rows) * gini(side) for side in sides)
            if score <= best + 1e-12:
                best, found = score, (j, s, sides)
    if found:
        node.update(column=found[0], threshold=found[1], sides=[build(side, room - 1) for side in found[2]])
    return node


class CART:
    def __init__(self, max_depth=None):
        self.max_depth = max_depth

    def fit(self, feature, label):
        self.tree = build([x + [y] for x, y in zip(feature.tolist(), label.tolist())], self.max_depth or -1)

    def predict(self, feature):
        def walk(node, row):
            if 'sides' not in node:
                return node['label']
            return walk(node['sides'][row[node['column']] > node['threshold']], row)
        return [walk(self.tree, row) for row in feature.tolist()]
