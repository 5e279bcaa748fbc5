from sklearn import decomposition


def sklearn_pca(train_data, test_data, n_components):
    models, outputs = [], []
    for part in (train_data, test_data):
        models.append(decomposition.PCA(n_components=n_components).fit(part))
        outputs.append(models[-1].transform(part))
    return outputs[0], outputs[1], models[0].explained_variance_ratio_
