# mistake: Your results compare a sample's class with its cluster number; compare two samples within each labelling.
# mistake.zh: 你拿样本的类别和它的簇号作了比较；应当在同一组标签内部比较两个样本。
# max-score: 20
def counts(y_true, y_pred):
    a = b = c = d = 0
    for i in range(len(y_true)):
        for j in range(i + 1, len(y_true)):
            same_class, same_cluster = y_true[i] == y_pred[i], y_true[j] == y_pred[j]
            if same_class and same_cluster:
                a += 1
            elif same_cluster:
                b += 1
            elif same_class:
                c += 1
            else:
                d += 1
    return a, b, c, d


def calc_JC(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return a / (a + b + c)


def calc_FM(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return (a / (a + b) * a / (a + c)) ** 0.5


def calc_Rand(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return (a + d) / (a + b + c + d)
