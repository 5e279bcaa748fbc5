# fault: only exact 0 is guarded (`if p[i]==0`), so p = 1 gives log(0); the minus sign covers only the first term, `-y[i]*np.log(q)+(1-y[i])*np.log(1-q)`
import numpy as np
def loss(y, p):
    #*********Begin*********#
    cost=0
    for i in range(len(y)):
        q=p[i]
        if p[i]==0:
            q=1e-15
        cost+=-y[i]*np.log(q)+(1-y[i])*np.log(1-q)
    cost=cost/len(y)
    #*********End*********#
    return cost
