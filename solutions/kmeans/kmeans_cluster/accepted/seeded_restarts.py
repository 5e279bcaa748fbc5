from sklearn.cluster import KMeans


def kmeans_cluster(data):
    km = KMeans(n_clusters=3, n_init=10, random_state=888)
    km.fit(data)
    return km.predict(data)
