#encoding=utf8
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    '''
    输入:
        y_true(ndarray): 真实标签，取值为 0 或 1，形状为 (m,)
        y_pred(ndarray): 预测标签，取值为 0 或 1，形状为 (m,)
        y_prob(ndarray): 每个样本属于类别 1 的预测概率，形状为 (m,)
    输出:
        五个数，依次为准确率、精确率、召回率、F1 分数和 AUC
    '''
    #*********Begin*********#

    #*********End*********#
