# mistake: Your recall divides by TP + TN; the positives that were missed are the false negatives, FN.
# mistake.zh: 你的召回率以 TP + TN 为分母；被漏掉的正类样本是假负例 FN。
# min-score: 30
# max-score: 50
def precision_score(y_true, y_predict):
    return y_true @ y_predict / y_predict.sum()


def recall_score(y_true, y_predict):
    return y_true @ y_predict / (y_true == y_predict).sum()
