# mistake: Your Fowlkes-Mallows index is the product of the two shares; it should be their geometric mean.
# mistake.zh: 你的 FM 指数是两个比例的乘积，还需要开平方。
# min-score: 50
# max-score: 70
def counts(y_true, y_pred):
    a = b = c = d = 0
    for i in range(len(y_true)):
        for j in range(i + 1, len(y_true)):
            same_class, same_cluster = y_true[i] == y_true[j], y_pred[i] == y_pred[j]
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
    return a / (a + b) * a / (a + c)


def calc_Rand(y_true, y_pred):
    a, b, c, d = counts(y_true, y_pred)
    return (a + d) / (a + b + c + d)
