# mistake: Your results match fitting again on the test data; it must be transformed with the mean and axes learnt from the training data.
# mistake.zh: 你的结果像是用测试数据重新做了拟合；测试数据应当用从训练数据学到的均值和坐标轴来变换。
# max-score: 0
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(n_components)
    train_reduced = model.fit_transform(train_data)
    ratios = model.explained_variance_ratio_
    return train_reduced, model.fit_transform(test_data), ratios
