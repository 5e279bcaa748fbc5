import numpy as np


def calcInfoGain(feature, label, index):
    _, a = np.unique(feature[:, index], return_inverse=True)
    _, b = np.unique(label, return_inverse=True)
    joint = np.zeros((a.max() + 1, b.max() + 1))
    np.add.at(joint, (a, b), 1 / len(label))
    gain = np.nansum(joint * np.log2(joint / np.outer(joint.sum(1), joint.sum(0))))
    return gain
