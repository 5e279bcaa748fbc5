# mistake: Your figure leaves out the centre of an empty cluster; draw every row of centroids.
# mistake.zh: 你的图漏掉了空簇的中心；centroids 的每一行都要画出来。
# min-score: 50
# max-score: 90
import matplotlib.pyplot as plt
import numpy as np


def plot_clusters(dataSet, centroids, clusterAssment):
    clusters = clusterAssment[:, 0].astype(int)
    plt.scatter(dataSet[:, 0], dataSet[:, 1], c=clusters)
    used = centroids[np.unique(clusters)]
    plt.scatter(used[:, 0], used[:, 1], color='red', marker='+')
    plt.title(f'kmeans with k={len(centroids)}')
