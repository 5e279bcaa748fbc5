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
    k = len(centroids)
    for j in range(k):
        members = dataSet[clusterAssment[:, 0] == j]
        plt.scatter(members[:, 0], members[:, 1])  # each call takes the next colour
    plt.scatter(centroids[:, 0], centroids[:, 1], color='black', marker='+')
    plt.title(f'kmeans with k={k}')
    plt.show()
    #*********End*********#
