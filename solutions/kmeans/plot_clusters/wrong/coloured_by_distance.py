# mistake: Your colours follow column 1 of clusterAssment, which is a distance; the cluster is in column 0.
# mistake.zh: 你是按 clusterAssment 的第 1 列着色的，那是距离；簇号在第 0 列。
# max-score: 30
import matplotlib.pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 1]
    plt.scatter(dataSet[:, 0], dataSet[:, 1], c=clusters)
    plt.scatter(centroids[:, 0], centroids[:, 1], color='red', marker='+')
    plt.title(f'kmeans with k={len(centroids)}')
