# mistake: Your results match keeping no more components than there are test samples; only the training data limits their number.
# mistake.zh: 你的结果像是让主成分个数不超过测试样本数；它只受训练数据的限制。
# min-score: 50
# max-score: 90
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    p=PCA(n_components=n_components if n_components<1 else min(n_components,len(test_data)))
    train_reduced=p.fit_transform(train_data)
    test_reduced=p.transform(test_data)
    ratios=p.explained_variance_ratio_
    return train_reduced, test_reduced, ratios
