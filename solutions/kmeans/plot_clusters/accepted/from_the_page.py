#encoding=utf8
import matplotlib.pyplot as plt
import numpy as np


def plot_clusters(dataSet, centroids, clusterAssment):
    '''
    input:
        dataSet(ndarray): the samples, shape (m, 2)
        centroids(ndarray): the centres, shape (k, 2)
        clusterAssment(ndarray): each sample's cluster and its distance to that centre, shape (m, 2)
    output:
        none; it draws a figure
    '''
    #*********Begin*********#
    for j, (x, y) in enumerate(centroids):
        members = dataSet[clusterAssment[:, 0] == j]
        plt.plot(members[:, 0], members[:, 1], 'o', color=f'C{j}', label=f'cluster {j}')
        plt.plot(x, y, '*', color=f'C{j}', markersize=15)
    plt.legend()
    plt.title(f'kmeans with k={len(centroids)}')
    plt.show()
    #*********End*********#
