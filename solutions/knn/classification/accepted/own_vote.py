from statistics import mode

from sklearn.neighbors import NearestNeighbors


def classification(train_feature, train_label, test_feature):
    finder = NearestNeighbors(n_neighbors=15, algorithm="ball_tree", p=1).fit(train_feature)
    _, rows = finder.kneighbors(test_feature)
    return [mode(voters) for voters in train_label[rows].tolist()]
