#encoding=utf8
import numpy as np


def next_centre_probabilities(dataSet, centroids):
    '''
    input:
        dataSet(ndarray): the samples, shape (m, n)
        centroids(ndarray): the centres chosen so far, shape (c, n)
    output:
        probabilities(ndarray): each sample's chance of being the next centre, shape (m,)
    '''
    #*********Begin*********#
    nearest = np.array([np.linalg.norm(centroids - x, axis=1).min() for x in dataSet])
    squares = nearest ** 2
    probabilities = squares / squares.sum()
    #*********End*********#
    return probabilities


def roulette(probabilities, r):
    '''
    input:
        probabilities(ndarray): chances that add up to 1, shape (m,)
        r(float): a random number, 0 <= r < 1
    output:
        index(int): the sample whose interval holds r, counting from 0
    '''
    #*********Begin*********#
    index = np.argmax(r < np.cumsum(probabilities))  # the first True
    #*********End*********#
    return index


def kmeans_pp(dataSet, first, spins):
    '''
    input:
        dataSet(ndarray): the samples, shape (m, n)
        first(int): the row that is the first centre
        spins(ndarray): a random number in [0, 1) for each further centre, shape (k - 1,)
    output:
        centroids(ndarray): the centres in the order in which they were chosen, shape (k, n)
    '''
    #*********Begin*********#
    rows = [first]
    for r in spins:
        rows.append(roulette(next_centre_probabilities(dataSet, dataSet[rows]), r))
    centroids = dataSet[rows]
    #*********End*********#
    return centroids
