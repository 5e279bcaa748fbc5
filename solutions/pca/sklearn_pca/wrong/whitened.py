# mistake: Your results match whitening, which gives every column variance 1; leave whiten off.
# mistake.zh: 你的结果像是做了白化，每一列的方差都变成了 1；不要打开 whiten。
# max-score: 0
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(n_components, whiten=True).fit(train_data)
    return model.transform(train_data), model.transform(test_data), model.explained_variance_ratio_
