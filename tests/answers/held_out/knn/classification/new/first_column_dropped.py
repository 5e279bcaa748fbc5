# Drops the first feature, as if it were a column of row ids.
from sklearn.neighbors import KNeighborsClassifier


def classification(train_feature, train_label, test_feature):
    start = 1 if train_feature.shape[1] > 1 else 0
    clf = KNeighborsClassifier(n_neighbors=3)
    clf.fit(train_feature[:, start:], train_label)
    return clf.predict(test_feature[:, start:])
