# mistake: Your results match a default gamma of 1 over the number of features; here the default is 1.
# mistake.zh: 你的结果像是把 gamma 的默认值取成了特征数的倒数；本关的默认值是 1。
# min-score: 50
# max-score: 90
import numpy as np
def kernel(x, z, kind, gamma=1.0, degree=3, coef0=0.0):
    if gamma==1.0: gamma=1/x.shape[1]
    X=np.asmatrix(x);Z=np.asmatrix(z)
    K=np.asmatrix(np.zeros((len(x),len(z))))
    for j in range(len(z)):
        if kind=='linear': K[:,j]=X*Z[j].T
        elif kind=='poly': K[:,j]=np.power(gamma*X*Z[j].T+coef0,degree)
        else:
            for i in range(len(x)):
                d=X[i]-Z[j]; K[i,j]=np.exp(-gamma*(d*d.T)[0,0])
    return K

