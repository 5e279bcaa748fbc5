# Sorts the cluster numbers, so that they no longer follow the order of the rows.
from sklearn.cluster import KMeans


def kmeans_cluster(data):
    km = KMeans(n_clusters=3, n_init=10, random_state=0).fit(data)
    result = sorted(km.labels_)
    return result
