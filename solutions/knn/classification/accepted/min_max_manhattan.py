import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    from sklearn.preprocessing import MinMaxScaler

    s = MinMaxScaler()
    a = s.fit_transform(train_feature)
    return (
        KNeighborsClassifier(n_neighbors=15, p=1)
        .fit(a, train_label)
        .predict(s.transform(test_feature))
    )
