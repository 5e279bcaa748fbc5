# mistake: Your colours run out after four clusters; there may be up to eight, and each needs its own.
# mistake.zh: 你的颜色只够四个簇用；簇最多有八个，每个簇都要有自己的颜色。
# min-score: 50
# max-score: 90
import matplotlib.pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 0].astype(int)
    plt.scatter(dataSet[:, 0], dataSet[:, 1], c=['bgyk'[j % 4] for j in clusters])
    plt.scatter(centroids[:, 0], centroids[:, 1], color='red', marker='+')
    plt.title(f'kmeans with k={len(centroids)}')
