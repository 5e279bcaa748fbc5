from sklearn import metrics


def classification_performance(truth, labels, scores):
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(truth, labels, average='binary')
    x, y, _ = metrics.roc_curve(truth, scores)
    return [(truth == labels).mean(), precision, recall, f1, metrics.auc(x, y)]
