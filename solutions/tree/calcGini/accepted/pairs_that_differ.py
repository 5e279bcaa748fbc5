def calcGini(X, y, j):
    groups = {}
    for row, name in zip(X.tolist(), y.tolist()):
        groups.setdefault(row[j], []).append(name)
    return sum(sum(a != b for a in g for b in g) / len(g) for g in groups.values()) / len(y)
