#encoding=utf8
import numpy as np

class kNNClassifier(object):
    def __init__(self, k):
        '''
        :param k:kNN算法中的k
        '''
        self.k = k
        self.train_feature = None
        self.train_label = None

    def fit(self, feature, label):
        #********* Begin *********#
        self.train_feature = np.array(feature)
        self.train_label = np.array(label)
        #********* End *********#

    def predict(self, feature):
        '''
        :param feature: 测试集数据，类型为ndarray
        :return: 预测结果，类型为ndarray或list
        '''
        #********* Begin *********#
        def _predict(test_data):
            distances = [np.sqrt(np.sum((test_data - vec) ** 2)) for vec in self.train_feature]
            topK = [self.train_label[i] for i in np.argsort(distances)[:self.k]]
            return max(topK, key=topK.count)
        return [_predict(test_data) for test_data in feature]
        #********* End *********#
