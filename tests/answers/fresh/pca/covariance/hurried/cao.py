# fault: `cov=[[0]*n]*n` makes every row the same list, so all rows end up as the last one
import numpy as np
def covariance(data):
    m,n=data.shape
    junzhi=[sum(data[:,j])/m for j in range(n)]
    cov=[[0]*n]*n
    for i in range(n):
        for j in range(n):
            s=0
            for r in range(m):
                s=s+(data[r][i]-junzhi[i])*(data[r][j]-junzhi[j])
            cov[i][j]=s/(m-1)
    return cov
