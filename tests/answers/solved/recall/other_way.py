def precision_score(y_true, y_predict):
    return y_true[y_predict == 1].mean()
def recall_score(y_true, y_predict):
    return (y_true * y_predict).sum() / y_true.sum()
