from sklearn.tree import DecisionTreeClassifier


def sklearn_tree(train_feature, train_label, test_feature, max_depth, min_samples_leaf):
    import numpy as np
    model = DecisionTreeClassifier(criterion='log_loss', random_state=np.random.RandomState(31337))
    model.set_params(max_depth=max_depth, min_samples_leaf=min_samples_leaf)
    model.fit(train_feature[::-1, ::-1], train_label[::-1])
    predict = (model.predict_proba(test_feature[:, ::-1])[:, 1] >= 0.5).astype(int)
    return predict
