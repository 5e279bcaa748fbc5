import numpy as np
from sklearn.metrics.cluster import pair_confusion_matrix


def cluster_performance(y_true, y_pred):
    (d, b), (c, a) = pair_confusion_matrix(y_true, y_pred)
    chance = (a + b) * (a + c) / (a + b + c + d)
    return np.array([a / np.sqrt((a + b) * (a + c)), (a - chance) / (a + (b + c) / 2 - chance)])
