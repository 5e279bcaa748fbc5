# mistake: Your results match never stopping at the first step; compare its result with the starting values too.
# mistake.zh: 你的结果像是第一步之后从不停止；第一步的结果也要与初始值比较。
# min-score: 50
# max-score: 90
import numpy as np
import math
def gmm(x, weights, means, variances, tol=1e-4, iterations=100):
    n=len(x)
    for it in range(iterations):
        old=np.concatenate([weights,means,variances])
        r=np.zeros((n,2))
        for i in range(n):
            for k in range(2):
                r[i,k]=weights[k]*math.exp(-(x[i]-means[k])**2/(2*variances[k]))/math.sqrt(2*math.pi*variances[k])
            r[i]/=r[i].sum()
        for k in range(2):
            nk=r[:,k].sum()
            weights[k]=nk/n
            means[k]=(r[:,k]*x).sum()/nk
            variances[k]=(r[:,k]*(x-means[k])**2).sum()/nk
        d=np.abs(np.concatenate([weights,means,variances])-old)
        if it>0 and d.sum()<tol: break
    return weights, means, variances

