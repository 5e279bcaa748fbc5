#encoding=utf8
from sklearn.metrics import accuracy_score, f1_score, precision_score, recall_score, roc_auc_score


def classification_performance(y_true, y_pred, y_prob):
    '''
    input:
        y_true(ndarray): the true labels, each 0 or 1, shape (m,)
        y_pred(ndarray): the predicted labels, each 0 or 1, shape (m,)
        y_prob(ndarray): each sample's predicted probability of class 1, shape (m,)
    output:
        five numbers: accuracy, precision, recall, F1 and AUC, in that order
    '''
    #*********Begin*********#
    measures = (accuracy_score, precision_score, recall_score, f1_score)
    return [measure(y_true, y_pred) for measure in measures] + [roc_auc_score(y_true, y_prob)]
    #*********End*********#
