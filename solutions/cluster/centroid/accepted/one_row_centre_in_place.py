import numpy as np


def distance(x, y, p=2):
    x -= y
    return np.float(np.linalg.norm(x, ord=p))


def cal_Cmass(data):
    data /= len(data)
    return data.sum(axis=0, keepdims=True)


def sorted_list(data, Cmass):
    return np.sort([distance(row, Cmass[0, :]) for row in data])
