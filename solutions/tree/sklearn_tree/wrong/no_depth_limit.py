# mistake: Your results match a tree of unlimited depth; pass max_depth on to the model.
# mistake.zh: 你的结果与不限深度的树一致；要把 max_depth 传给模型。
# max-score: 50
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    model = DecisionTreeClassifier(criterion='entropy', min_samples_leaf=min_samples_leaf, random_state=0)
    return model.fit(train_feature, train_label).predict(test_feature)
