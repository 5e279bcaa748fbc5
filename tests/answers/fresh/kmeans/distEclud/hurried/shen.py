# fault: misplaced bracket `np.sum(vecA-vecB)**2` squares the sum rather than summing the squares
import numpy as np
def distEclud(vecA, vecB):
    #*********Begin*********#
    distance=np.sqrt(np.sum(vecA-vecB)**2)
    #*********End*********#
    return distance
