def confusion_matrix(y_true, y_predict):
    pairs = list(zip(y_true.tolist(), y_predict.tolist()))
    return [[pairs.count((row, column)) for column in (0, 1)] for row in (0, 1)]
