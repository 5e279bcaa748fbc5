# mistake: Your results have precision and recall swapped; precision divides by the predicted positives, and recall by the real ones.
# mistake.zh: 你的结果把精确率和召回率弄反了；精确率的分母是预测为正类的样本数，召回率的分母是真实为正类的样本数。
# max-score: 0
def precision_score(y_true, y_predict):
    return y_true @ y_predict / y_true.sum()


def recall_score(y_true, y_predict):
    return y_true @ y_predict / y_predict.sum()
