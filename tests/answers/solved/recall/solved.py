import numpy as np


def precision_score(y_true, y_predict):
    '''
    计算精准率并返回
    :param y_true: 真实类别，类型为ndarray
    :param y_predict: 预测类别，类型为ndarray
    :return: 精准率，类型为float
    '''
    #********* Begin *********#
    tp = fp = 0
    for i in range(len(y_true)):
        if y_predict[i] == 1:
            if y_true[i] == 1:
                tp += 1
            else:
                fp += 1
    return tp / (tp + fp)
    #********* End *********#


def recall_score(y_true, y_predict):
    #********* Begin *********#
    hit = [p for t, p in zip(y_true, y_predict) if t == 1]
    return sum(hit) / len(hit)
    #********* End *********#
