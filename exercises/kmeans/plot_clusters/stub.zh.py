#encoding=utf8
import matplotlib.pyplot as plt
import numpy as np


def plot_clusters(dataSet, centroids, clusterAssment):
    '''
    输入:
        dataSet(ndarray): 样本，形状为 (m, 2)
        centroids(ndarray): 各簇的中心，形状为 (k, 2)
        clusterAssment(ndarray): 每个样本所在的簇，以及它到该簇中心的距离，形状为 (m, 2)
    输出:
        无；只需画出图形
    '''
    #*********Begin*********#

    #*********End*********#
