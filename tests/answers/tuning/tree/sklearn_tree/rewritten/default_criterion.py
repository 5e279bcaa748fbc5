# exercise: tree/sklearn_tree
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    #*********Begin*********#
    options = {'max_depth': max_depth, 'min_samples_leaf': min_samples_leaf, 'random_state': 42}
    dt = DecisionTreeClassifier(**options)
    dt.fit(X=train_feature, y=train_label)
    predict = [int(y) for y in dt.predict(test_feature)]
    #*********End*********#
    return predict
