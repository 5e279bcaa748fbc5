import numpy as np


def loadDataSet(filename):
    return np.mat(np.loadtxt(filename, delimiter='\t', ndmin=2))
