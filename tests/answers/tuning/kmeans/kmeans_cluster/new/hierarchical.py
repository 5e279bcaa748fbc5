# Uses hierarchical clustering, which differs from k-means where there are no clear groups.
from sklearn.cluster import AgglomerativeClustering


def kmeans_cluster(data):
    return AgglomerativeClustering(n_clusters=3).fit_predict(data)
