# fault: The signature `sklearn_tree(train_feature, train_label, test_feature)` drops max_depth and min_samples_leaf.
from sklearn import tree

def sklearn_tree(train_feature, train_label, test_feature):
    dt = tree.DecisionTreeClassifier(criterion="entropy")
    dt.fit(train_feature, train_label)
    return dt.predict(test_feature)
