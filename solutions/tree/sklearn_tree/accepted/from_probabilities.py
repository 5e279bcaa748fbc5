from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    model = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_leaf=min_samples_leaf, random_state=7)
    model.fit(train_feature[::-1, ::-1], train_label[::-1])
    return (model.predict_proba(test_feature[:, ::-1])[:, 1] >= 0.5).astype(int)
