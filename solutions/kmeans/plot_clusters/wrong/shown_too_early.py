# mistake: Your centres are on a figure of their own. What is drawn after plt.show() starts a new figure, so call it last.
# mistake.zh: 你的中心画在了另一张图上。plt.show() 之后再画就是一张新图，所以要最后再调用它。
# max-score: 30
import matplotlib.pyplot as plt


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 0].astype(int)
    plt.scatter(dataSet[:, 0], dataSet[:, 1], c=clusters)
    plt.show()
    plt.scatter(centroids[:, 0], centroids[:, 1], color='red', marker='+')
    plt.title(f'kmeans with k={len(centroids)}')
