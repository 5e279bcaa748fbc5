# mistake: Your results take class 0 for the positive class; here it is class 1.
# mistake.zh: 你的结果把类别 0 当成了正类；本关的正类是类别 1。
# max-score: 0
def precision_score(y_true, y_predict):
    return (y_true[y_predict == 0] == 0).mean()


def recall_score(y_true, y_predict):
    return (y_predict[y_true == 0] == 0).mean()
