import matplotlib.pyplot as plt
import numpy as np


def plot_clusters(dataSet, centroids, clusterAssment):
    data, record = np.mat(dataSet), np.mat(clusterAssment)
    markers, colors = 'oD^sv<>p', ['b', 'g', 'y', 'black', 'c', 'm', 'orange', 'brown']
    ax = plt.figure().add_subplot(111, title='kmeans with k={}'.format(len(centroids)))
    for j in range(len(centroids)):
        ax.scatter(centroids[j, 0], centroids[j, 1], color='r', marker='+', linewidth=20)
        members = data[np.nonzero(record[:, 0].A == j)[0]]
        ax.scatter(members[:, 0].A1, members[:, 1].A1, color=colors[j], marker=markers[j])
    plt.show()
