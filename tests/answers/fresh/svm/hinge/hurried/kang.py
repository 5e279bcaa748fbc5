# fault: the loss uses the signed distance, `1-distances`, instead of the margin
import numpy as np
def hinge(x, y, w, b, C):
    #*********Begin*********#
    mo=np.linalg.norm(w)
    distances=y*(x.dot(w)+b)/mo
    losses=[max(0,t) for t in 1-distances]
    objective=0.5*mo*mo+C*sum(losses)
    #*********End*********#
    return distances, losses, objective
