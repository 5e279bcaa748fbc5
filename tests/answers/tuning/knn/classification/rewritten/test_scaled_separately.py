import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    #*********Begin*********#
    def zscore(a):
        sd = a.std(axis=0)
        sd[sd == 0] = 1
        return (a - a.mean(axis=0)) / sd

    knn = KNeighborsClassifier(n_neighbors=3)
    knn.fit(zscore(train_feature), train_label)
    return knn.predict(zscore(test_feature))
    #*********End*********#
