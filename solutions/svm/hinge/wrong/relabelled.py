# mistake: Your results match turning the smallest label into -1, even if every label is 1; use the labels as they are.
# mistake.zh: 你的结果像是把最小的标签改成了 -1，即使标签全是 1；请直接使用给定的标签。
# min-score: 50
# max-score: 90
import numpy as np
def hinge(x, y, w, b, C):
    y=np.where(y==y.min(),-1,1)
    d=[];L=[]
    nw=np.sqrt(sum(w**2))
    for i in range(len(x)):
        u=y[i]*(float((np.asmatrix(x[i])*np.asmatrix(w).T)[0,0])+b)
        d.append(u/nw); L.append(max(0,1-u))
    return d,L,nw**2/2+C*sum(L)

