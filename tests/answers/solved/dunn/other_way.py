import numpy as np
def calc_DI(feature, pred):
    d = np.linalg.norm(feature[:, None] - feature, axis=2)
    same = pred[:, None] == pred
    return d[~same].min() / d[same].max()
