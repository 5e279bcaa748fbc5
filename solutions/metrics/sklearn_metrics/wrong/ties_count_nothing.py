# mistake: Your AUC gives nothing for a positive and a negative with equal probabilities; such a pair counts as half.
# mistake.zh: 正类和负类的概率相等时，你的 AUC 没有计入这一对；这样的配对应当算半对。
# min-score: 50
# max-score: 90
from sklearn.metrics import accuracy_score, precision_recall_fscore_support


def classification_performance(y_true, y_pred, y_prob):
    scores = precision_recall_fscore_support(y_true, y_pred, average='binary')[:3]
    auc = (y_prob[y_true == 1, None] > y_prob[y_true == 0]).mean()
    return accuracy_score(y_true, y_pred), *scores, auc
