from collections import Counter


class OvO(object):
    def __init__(self):
        self.models = []

    def fit(self, train_datas, train_labels):
        groups = {}
        for row, label in zip(train_datas.tolist(), train_labels.tolist()):
            groups.setdefault(label, []).append(row)
        for a in groups:
            for b in groups:
                if a > b:
                    model = tiny_logistic_regression()
                    model.fit(groups[a] + groups[b], [1] * len(groups[a]) + [0] * len(groups[b]))
                    self.models.append((a, b, model))

    def predict(self, test_datas):
        tallies = [Counter() for _ in test_datas]
        for a, b, model in self.models:
            for tally, chance in zip(tallies, model.predict_proba(test_datas)):
                tally[a if chance > 0.5 else b] += 1
        return [tally.most_common(1)[0][0] for tally in tallies]
