# Standardises the test set with its own mean and spread, not the training set's.
# exercise: tree/sklearn_tree
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    #*********Begin*********#
    from sklearn.preprocessing import StandardScaler
    clf = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_leaf=min_samples_leaf, random_state=0)
    clf.fit(StandardScaler().fit_transform(train_feature), train_label)
    predict = clf.predict(StandardScaler().fit_transform(test_feature))
    #*********End*********#
    return predict
