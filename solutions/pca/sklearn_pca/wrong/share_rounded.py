# mistake: Your results match rounding n_components to two places; pass it on as it is.
# mistake.zh: 你的结果像是把 n_components 四舍五入到了两位小数；应当原样传入。
# min-score: 50
# max-score: 90
import numpy as np
from sklearn.decomposition import PCA


def sklearn_pca(train_data, test_data, n_components):
    p=PCA(n_components=round(n_components,2))
    train_reduced=p.fit_transform(train_data)
    test_reduced=p.transform(test_data)
    ratios=p.explained_variance_ratio_
    return train_reduced, test_reduced, ratios
