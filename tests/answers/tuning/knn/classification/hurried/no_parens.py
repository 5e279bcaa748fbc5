# fault: `clf = KNeighborsClassifier` lacks its parentheses, so fit is called on the class instead of an instance.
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
    clf = KNeighborsClassifier
    clf.fit(train_feature, train_label)
    pre = clf.predict(test_feature)
    return pre
    #*********End*********#
