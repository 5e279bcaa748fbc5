# fault: convergence looks only at coin A, `delta_change = np.abs(thetas[0]-new[0])`
import numpy as np
from scipy import stats
def em_single(init_values, observations):
    #*********Begin*********#
    ob=np.array(observations)
    n=ob.shape[1]
    h=ob.sum(1)
    A=stats.binom.pmf(h,n,init_values[0])
    B=stats.binom.pmf(h,n,init_values[1])
    r=A/(A+B)
    new_values=[sum(r*h)/sum(r*n),sum((1-r)*h)/sum((1-r)*n)]
    #*********End*********#
    return new_values
def em(observations, thetas, tol=1e-4, iterations=100):
    #*********Begin*********#
    iteration = 0
    while iteration < iterations:
        new = em_single(thetas, observations)
        delta_change = np.abs(thetas[0]-new[0])
        if delta_change < tol:
            break
        else:
            thetas = new
            iteration += 1
    #*********End*********#
    return thetas
