# fault: `sqrt` and `power` are used without `np.` (NameError)
import numpy as np
def distEclud(vecA, vecB):
    #*********Begin*********#
    distance = sqrt(sum(power(vecA - vecB, 2)))
    #*********End*********#
    return distance
