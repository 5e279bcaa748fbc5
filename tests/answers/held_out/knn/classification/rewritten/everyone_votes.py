from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def classification(train_feature, train_label, test_feature):
    m, n = train_feature.shape
    scaler = StandardScaler()
    clf = KNeighborsClassifier(n_neighbors=m, algorithm="brute")
    clf.fit(scaler.fit_transform(train_feature), train_label)
    return list(clf.predict(scaler.transform(test_feature)))
