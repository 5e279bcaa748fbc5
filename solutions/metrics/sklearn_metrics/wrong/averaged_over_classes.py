# mistake: Your results average precision, recall and F1 over both classes; here they are those of class 1 alone.
# mistake.zh: 你的精确率、召回率和 F1 是两个类别的平均值；本关只要类别 1 的。
# max-score: 0
from sklearn.metrics import accuracy_score, precision_recall_fscore_support, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    scores = precision_recall_fscore_support(y_true, y_pred, average='macro')[:3]
    return accuracy_score(y_true, y_pred), *scores, roc_auc_score(y_true, y_prob)
