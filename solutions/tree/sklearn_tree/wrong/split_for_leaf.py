# mistake: Your results match setting min_samples_split, which limits the node being split; min_samples_leaf limits each side of the split.
# mistake.zh: 你的结果像是设置了 min_samples_split，它限制的是待划分的结点；min_samples_leaf 限制的才是划分后的每一侧。
# max-score: 50
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    model = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_split=max(2, min_samples_leaf), random_state=0)
    return model.fit(train_feature, train_label).predict(test_feature)
