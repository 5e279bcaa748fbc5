# mistake: Your figure takes the first two rows as the xs and the ys; they are the two columns.
# mistake.zh: 你把前两行当成了 xs 和 ys；应当取两列。
# max-score: 10
import matplotlib.pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 0].astype(int)
    plt.scatter(dataSet[0], dataSet[1])
    plt.scatter(centroids[0], centroids[1], color='red', marker='+')
    plt.title(f'kmeans with k={len(centroids)}')
