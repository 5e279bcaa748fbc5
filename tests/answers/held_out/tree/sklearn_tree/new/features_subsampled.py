# max_features is set to 'sqrt', so each node sees only some of the features.
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    clf = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_leaf=min_samples_leaf,
                                 max_features='sqrt', random_state=42)
    clf.fit(train_feature, train_label)
    predict = clf.predict(test_feature)
    return predict
