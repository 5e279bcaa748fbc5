# mistake: Your precision and recall have traded places. Pass the true labels first, and return precision before recall.
# mistake.zh: 你的精确率和召回率互换了。第一个参数应当是真实标签，返回时精确率在召回率之前。
# max-score: 0
from sklearn.metrics import accuracy_score, precision_recall_fscore_support, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    scores = precision_recall_fscore_support(y_pred, y_true, average='binary')[:3]
    return accuracy_score(y_pred, y_true), *scores, roc_auc_score(y_true, y_prob)
