# mistake: Your results match a fixed depth when max_depth is None; pass None on, which means no limit.
# mistake.zh: 你的结果与在 max_depth 为 None 时改用固定深度一致；请直接传入 None，它表示不限深度。
# min-score: 50
# max-score: 90
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    predict = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth or 10, min_samples_leaf=min_samples_leaf).fit(train_feature, train_label).predict(test_feature)
    return predict
