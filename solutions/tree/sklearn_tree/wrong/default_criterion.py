# mistake: Your results match the default criterion, the Gini index; here splits are chosen by information gain.
# mistake.zh: 你的结果与默认的基尼指数一致；本关要按信息增益选择划分。
# max-score: 30
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    model = DecisionTreeClassifier(max_depth=max_depth, min_samples_leaf=min_samples_leaf, random_state=0)
    return model.fit(train_feature, train_label).predict(test_feature)
