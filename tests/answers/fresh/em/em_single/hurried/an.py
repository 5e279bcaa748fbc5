# fault: ten tosses per round are hard-coded, `t=10-h`
import numpy as np
from scipy import stats
def em_single(init_values, observations):
    #*********Begin*********#
    a,b=init_values
    AH=AT=BH=BT=0
    for o in observations:
        h=o.count(1)  #正面
        t=10-h        #反面
        la=a**h*(1-a)**t
        lb=b**h*(1-b)**t
        r=la/(la+lb)
        AH+=r*h;AT+=r*t
        BH+=(1-r)*h;BT+=(1-r)*t
    new_values=[AH/(AH+AT),BH/(BH+BT)]
    #*********End*********#
    return new_values
