from sklearn import cluster


def kmeans_cluster(data):
    km = cluster.KMeans(random_state=888)
    if data.shape[0] < km.n_clusters:
        km.set_params(n_clusters=data.shape[0])
    km.fit(data)
    result = list(km.labels_)
    return result
