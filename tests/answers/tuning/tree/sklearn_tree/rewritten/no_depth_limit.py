# exercise: tree/sklearn_tree
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    #*********Begin*********#
    clf = DecisionTreeClassifier(random_state=1)
    clf.criterion = 'entropy'
    clf.min_samples_leaf = min_samples_leaf
    clf.fit(train_feature, train_label)
    predict = clf.predict_proba(test_feature).argmax(axis=1)
    #*********End*********#
    return predict
