import numpy as np


def calcInfoGainRatio(feature, label, index):
    from scipy.special import entr
    def nats(*columns):
        counts = np.unique(np.column_stack(columns), axis=0, return_counts=True)[1]
        return entr(counts / len(label)).sum()
    column = feature[:, index]
    ratio = 1 - (nats(column, label) - nats(label)) / nats(column)
    return ratio
