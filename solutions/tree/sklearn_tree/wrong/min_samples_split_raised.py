# mistake: Your results match a min_samples_split above 2; leave it at its default.
# mistake.zh: 你的结果与把 min_samples_split 设为大于 2 的值一致；请保持它的默认值。
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    predict = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_leaf=min_samples_leaf, min_samples_split=4).fit(train_feature, train_label).predict(test_feature)
    return predict
