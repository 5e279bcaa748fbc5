import numpy as np
def calcInfoGain(feature, label, index):
    def h(values):
        p = np.unique(values, axis=0, return_counts=True)[1] / len(values)
        return -(p * np.log2(p + 1e-10)).sum()
    return h(label) + h(feature[:, index]) - h(np.c_[label, feature[:, index]])
