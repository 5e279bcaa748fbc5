def precision_score(y_true, y_predict):
    y_true *= y_predict
    return y_true.sum() / (y_predict.sum() + 1e-8)


def recall_score(y_true, y_predict):
    y_predict *= y_true
    return y_predict.sum() / (y_true.sum() + 1e-8)
