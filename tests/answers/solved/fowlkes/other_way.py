import numpy as np
def calc_FM(y_true, y_pred):
    t, p = (np.triu(np.equal.outer(y, y), 1) for y in (y_true, y_pred))
    return (t & p).sum() / (t.sum() * p.sum()) ** 0.5
