from matplotlib import pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    for (x, y), (cluster, _) in zip(dataSet, clusterAssment):
        plt.plot(x, y, marker='o', markerfacecolor='none', color='C%d' % cluster)
    for j, (x, y) in enumerate(centroids):
        plt.plot(x, y, 'D', color='C%d' % j, markersize=12)
    plt.title('kmeans with k=' + str(len(centroids)))
    plt.close()
