from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def classification(X, y, queries):
    knn = KNeighborsClassifier(n_neighbors=2, weights="distance", algorithm="kd_tree")
    return make_pipeline(StandardScaler(copy=False), knn).fit(X, y).predict(queries)
