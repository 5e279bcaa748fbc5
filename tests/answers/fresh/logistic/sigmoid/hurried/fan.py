# fault: `if t>=0:` is ambiguous for an array of more than one element (ValueError)
import numpy as np
def sigmoid(t):
    #防止溢出
    if t>=0:
        return 1/(1+np.exp(-t))
    else:
        return np.exp(t)/(1+np.exp(t))
