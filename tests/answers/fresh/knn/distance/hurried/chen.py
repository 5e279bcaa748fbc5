# fault: abs is taken after summing, `abs(s)`, instead of on each difference, so odd and fractional p are wrong
import numpy as np
def distance(x, y, p=2):
    #*********Begin*********#
    s=0
    for a,b in zip(x,y):
        s+=(a-b)**p
    dis=abs(s)**(1/p)
    #*********End*********#
    return dis
