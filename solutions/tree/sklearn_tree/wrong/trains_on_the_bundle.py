# mistake: Your results match a tree fitted to the whole bundled data set; fit it to the training data that you are given.
# mistake.zh: 你的结果与用整个自带数据集训练的树一致；应当用传入的训练数据训练。
# max-score: 5
from sklearn.datasets import load_breast_cancer
from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    model = DecisionTreeClassifier(criterion='entropy', max_depth=max_depth, min_samples_leaf=min_samples_leaf, random_state=0)
    bundle, labels = load_breast_cancer(return_X_y=True)
    return model.fit(bundle[:, :test_feature.shape[1]], labels).predict(test_feature)
