# mistake: Your results are positions in the sorted list of classes, not the labels, which need not be 0, 1, 2, ….
# mistake.zh: 你返回的是类别排序后的位置，而不是标签本身；标签不一定是 0、1、2……
# min-score: 50
# max-score: 90
from sklearn.neighbors import KNeighborsClassifier


def classification(train_feature, train_label, test_feature):
    model = KNeighborsClassifier().fit(train_feature, train_label)
    return model.predict_proba(test_feature).argmax(axis=1)
