import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    #*********Begin*********#
    mu, sigma = np.mean(train_feature, 0), np.std(train_feature, 0)
    clf = KNeighborsClassifier(n_neighbors=7, weights='distance')
    clf.fit((train_feature - mu) / sigma, train_label)
    return list(clf.predict(test_feature))
    #*********End*********#
