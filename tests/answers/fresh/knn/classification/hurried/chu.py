# fault: the scaler is refitted on the test set, `test = sc.fit_transform(test_feature)`
import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
def classification(train_feature, train_label, test_feature):
    #*********Begin*********#
    sc = StandardScaler()
    train = sc.fit_transform(train_feature)
    test = sc.fit_transform(test_feature)
    return KNeighborsClassifier(3).fit(train, train_label).predict(test)
    #*********End*********#
