# fault: clusters on the first two columns only, `X = data[:, :2]`
from sklearn.cluster import KMeans
def kmeans_cluster(data):
    #*********Begin*********#
    X = data[:, :2]
    estimator = KMeans(n_clusters=3, random_state=888)  # 构造聚类器
    estimator.fit(X)
    result = estimator.labels_
    #*********End*********#
    return result
