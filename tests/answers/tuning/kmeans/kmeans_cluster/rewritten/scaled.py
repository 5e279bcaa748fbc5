from sklearn.cluster import KMeans


def kmeans_cluster(data):
    z = (data - data.mean(axis=0)) / (data.std(axis=0) + 1e-12)
    km = KMeans(n_clusters=3, n_init=10, random_state=888)
    km.fit(z)
    return list(km.labels_)
