# fault: only p=1 and p=2 are handled; the `else` returns the Chebyshev distance `np.max(np.abs(x-y))` for every other p
import numpy as np
def distance(x, y, p=2):
    if p==1:   #曼哈顿
        dis=np.sum(np.abs(x-y))
    elif p==2:  #欧氏
        dis=np.sqrt(np.sum(np.square(x-y)))
    else:
        dis=np.max(np.abs(x-y))
    return dis
