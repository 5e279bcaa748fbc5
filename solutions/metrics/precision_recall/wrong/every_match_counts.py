# mistake: Your results count every right prediction as a true positive; only those where both labels are 1 count.
# mistake.zh: 你的结果把所有预测正确的样本都算成了真正例；只有两个标签都是 1 的样本才算。
# max-score: 0
def precision_score(y_true, y_predict):
    tp = (y_true == y_predict).sum()
    return tp / (tp + (y_true < y_predict).sum())


def recall_score(y_true, y_predict):
    tp = (y_true == y_predict).sum()
    return tp / (tp + (y_true > y_predict).sum())
