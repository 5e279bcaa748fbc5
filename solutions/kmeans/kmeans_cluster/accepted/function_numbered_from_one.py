from sklearn import cluster


def kmeans_cluster(X):
    centres, labels, sse = cluster.k_means(X, 3, algorithm='elkan', copy_x=False)
    return [int(label) + 1 for label in labels]
