from sklearn import cluster


def kmeans_cluster(data):
    result, labels, inertia = cluster.k_means(data, 3, n_init=5, random_state=1)
    return result
