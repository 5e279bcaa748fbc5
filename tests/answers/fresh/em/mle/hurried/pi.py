# fault: the density squares the variance again, `2*np.pi*variance**2` and `2*variance**2`; the product `L*=` underflows to 0 on long samples
import numpy as np
def mle(x):
    #*********Begin*********#
    mean=np.mean(x)
    variance=np.var(x)
    L=1
    for i in x:
        L*=1/np.sqrt(2*np.pi*variance**2)*np.exp(-(i-mean)**2/(2*variance**2))
    log_likelihood=np.log(L)
    #*********End*********#
    return mean, variance, log_likelihood
