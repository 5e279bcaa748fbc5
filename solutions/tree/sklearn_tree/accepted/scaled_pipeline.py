from sklearn import pipeline, preprocessing, tree


def sklearn_tree(X, y, queries, depth, leaf):
    model = tree.DecisionTreeClassifier(criterion='log_loss', random_state=42)
    model.set_params(max_depth=depth, min_samples_leaf=leaf)
    return pipeline.make_pipeline(preprocessing.StandardScaler(), model).fit(X, y).predict(queries).tolist()
