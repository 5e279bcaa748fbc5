#encoding=utf8
import numpy as np


class tiny_logistic_regression(object):
    '''现成的二分类器，不需要阅读或修改。'''

    def fit(self, train_datas, train_labels, learning_rate=1e-4, n_iters=1e3):
        '''用形状为 (m, n) 的样本训练，标签可以是任意两种。返回模型自身。'''
        self.classes, which = np.unique(np.ravel(train_labels), return_inverse=True)
        if len(self.classes) != 2:
            raise ValueError('tiny_logistic_regression needs exactly two classes')
        signed = np.insert(np.asarray(train_datas, float), 0, 1, axis=1) * (2 * which - 1)[:, None]
        self._theta = np.zeros(signed.shape[1])
        for _ in range(int(n_iters)):
            margins = signed @ self._theta
            if margins.min() > 0:
                break
            self._theta += learning_rate * (1 - np.tanh(margins / 2)) @ signed / (2 * len(signed))
        return self

    def predict_proba(self, X):
        '''X 的每一行属于较大的那个标签的概率。'''
        return (1 + np.tanh((np.array(X, ndmin=2) @ self._theta[1:] + self._theta[0]) / 2)) / 2

    def predict(self, X):
        '''X 的每一行的预测标签，是训练时的两种标签之一。'''
        return self.classes[(self.predict_proba(X) >= 0.5).astype(int)]


class OvO(object):
    def __init__(self):
        # 每一对类别对应一个训练好的模型
        self.models = []

    def fit(self, train_datas, train_labels):
        '''
        输入:
            train_datas(ndarray): 训练样本，形状为 (m, n)
            train_labels(ndarray): 对应的标签，形状为 (m,)
        '''
        #*********Begin*********#

        #*********End*********#

    def predict(self, test_datas):
        '''
        输入:
            test_datas(ndarray): 待分类的样本，形状为 (t, n)
        输出:
            预测的标签，形状为 (t,)
        '''
        #*********Begin*********#

        #*********End*********#
