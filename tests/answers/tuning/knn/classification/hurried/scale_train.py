# fault: It fits on scaled training data but predicts on the unscaled `test_feature` instead of `test_std`.
#encoding=utf8
import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    '''
    input:
        train_feature(ndarray): the training features, shape (m, n)
        train_label(ndarray): the training labels, shape (m,)
        test_feature(ndarray): the features to classify, shape (t, n)
    output:
        the predicted labels, shape (t,)
    '''
    #*********Begin*********#
    # 标准化
    scaler = StandardScaler()
    train_std = scaler.fit_transform(train_feature)
    test_std = scaler.transform(test_feature)
    knn = KNeighborsClassifier(n_neighbors=5)
    knn.fit(train_std, train_label)
    return knn.predict(test_feature)
    #*********End*********#
