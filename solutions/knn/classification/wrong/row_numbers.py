# mistake: Your results are the row numbers of the nearest training samples, not labels.
# mistake.zh: 你返回的是最近的训练样本的行号，而不是标签。
# max-score: 5
from sklearn.neighbors import NearestNeighbors


def classification(train_feature, train_label, test_feature):
    _, rows = NearestNeighbors(n_neighbors=1).fit(train_feature).kneighbors(test_feature)
    return rows.ravel()
