def precision_score(y_true, y_predict):
    flagged = [int(truth) for truth, prediction in zip(y_true, y_predict) if prediction]
    return round(sum(flagged) / len(flagged), 4)


def recall_score(y_true, y_predict):
    return precision_score(y_predict, y_true)
