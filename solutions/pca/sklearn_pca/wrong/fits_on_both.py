# mistake: Your results match fitting on the training and test data together; fit on the training data alone.
# mistake.zh: 你的结果像是把训练数据和测试数据合在一起拟合；应当只用训练数据拟合。
# max-score: 0
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    model = PCA(n_components).fit(np.vstack([train_data, test_data]))
    return model.transform(train_data), model.transform(test_data), model.explained_variance_ratio_
