# mistake: Your shares always add up to 1; the total variance includes the components that were dropped.
# mistake.zh: 你的贡献率之和总是 1；总方差还应包括被丢弃的主成分。
# max-score: 10
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(n_components).fit(train_data)
    return model.transform(train_data), model.transform(test_data), model.explained_variance_ / model.explained_variance_.sum()
