#encoding=utf8
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    '''
    输入:
        train_feature(ndarray): 训练样本的测量值，形状为 (m, n)
        train_label(ndarray): 0 表示恶性，1 表示良性，形状为 (m,)
        test_feature(ndarray): 待分类样本的测量值，形状为 (t, n)
        max_depth(int or None): 从根到叶最多划分几次；None 表示不限
        min_samples_leaf(int): 每个叶结点至少含有几个训练样本
    输出:
        predict(ndarray): 预测的标签，形状为 (t,)
    '''
    #*********Begin*********#

    #*********End*********#
    return predict
