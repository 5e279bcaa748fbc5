def calcGini(feature, label, index):
    counts = {}
    for y in label:
        counts[y] = counts.get(y, 0) + 1
    gini = 1.0
    for key in counts:
        prob = counts[key] / feature.shape[0]
        gini -= prob * prob
    return gini
