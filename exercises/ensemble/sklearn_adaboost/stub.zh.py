#encoding=utf8
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier


def ada_classifier(train_data, train_label, test_data):
    '''
    输入:
        train_data(ndarray): 训练样本的特征，形状为 (m, n)
        train_label(ndarray): 训练样本的标签，形状为 (m,)
        test_data(ndarray): 待分类样本的特征，形状为 (t, n)
    输出:
        predict(ndarray): 预测的标签，形状为 (t,)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict
