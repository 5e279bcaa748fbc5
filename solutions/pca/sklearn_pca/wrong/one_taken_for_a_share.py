# mistake: Your results match taking an n_components of 1 for all of the variance; the integer 1 means one component.
# mistake.zh: 你的结果像是把 n_components 为 1 理解成了保留全部方差；整数 1 表示只保留一个主成分。
# min-score: 50
# max-score: 90
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(None if n_components == 1 else n_components).fit(train_data)
    return model.transform(train_data), model.transform(test_data), model.explained_variance_ratio_
