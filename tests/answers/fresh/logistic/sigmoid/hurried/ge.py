# fault: `math.exp(-t)` fails on arrays and overflows for very negative scores
import numpy as np
import math
def sigmoid(t):
    #*********Begin*********#
    return 1.0/(1+math.exp(-t))
    #*********End*********#
