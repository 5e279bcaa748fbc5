from sklearn.cluster import KMeans


def kmeans_cluster(data):
    model = KMeans(3, n_init=1, tol=0, algorithm="elkan", copy_x=False)
    return 10 * model.fit_transform(data).argmin(axis=1) - 10
