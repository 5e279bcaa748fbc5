# fault: The parameter is `t`, but the body uses the undefined name `inX`.
#encoding=utf8
import numpy as np

def sigmoid(t):
    #********** Begin **********#
    return 1.0/(1+np.exp(-inX))
    #********** End **********#
