# fault: `X.T*X` is an elementwise product on arrays, not a matrix product
import numpy as np
def covariance(data):
    #*********Begin*********#
    m=len(data)
    X=data-data.mean(axis=0)
    cov=X.T*X/(m-1)
    #*********End*********#
    return cov
