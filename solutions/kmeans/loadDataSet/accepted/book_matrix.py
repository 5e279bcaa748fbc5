from numpy import *


def loadDataSet(fileName):
    dataMat = []
    fr = open(fileName)
    for line in fr.readlines():
        dataMat.append(list(map(float, line.strip().split("\t"))))
    return mat(dataMat)
