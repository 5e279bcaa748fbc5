# mistake: Your results match cutting the probabilities at 0.5; use the predicted labels that you are given.
# mistake.zh: 你的结果像是按 0.5 对概率重新做了划分；应当直接使用给定的预测标签。
# min-score: 50
# max-score: 90
from sklearn.metrics import accuracy_score, precision_recall_fscore_support, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    y_pred = (y_prob >= 0.5).astype(int)
    scores = precision_recall_fscore_support(y_true, y_pred, average='binary')[:3]
    return accuracy_score(y_true, y_pred), *scores, roc_auc_score(y_true, y_prob)
