# mistake: Your third result holds the variances themselves; return their shares, explained_variance_ratio_.
# mistake.zh: 你返回的第三项是方差本身；应当返回方差贡献率 explained_variance_ratio_。
# max-score: 0
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(n_components).fit(train_data)
    return model.transform(train_data), model.transform(test_data), model.explained_variance_
