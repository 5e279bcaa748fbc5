# mistake: Your AUC is computed from the predicted labels; it needs the probabilities, which hold the ranking.
# mistake.zh: 你的 AUC 是用预测标签算的；应当使用概率，排序信息在概率里。
# max-score: 20
from sklearn.metrics import accuracy_score, precision_recall_fscore_support, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    scores = precision_recall_fscore_support(y_true, y_pred, average='binary')[:3]
    return accuracy_score(y_true, y_pred), *scores, roc_auc_score(y_true, y_pred)
