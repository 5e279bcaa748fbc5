# mistake: Your polynomial kernel matches a default coef0 of 1; here the default is 0.
# mistake.zh: 你的多项式核像是把 coef0 的默认值取成了 1；本关的默认值是 0。
# min-score: 50
# max-score: 90
import numpy as np
def kernel(x, z, kind, gamma=1.0, degree=3, coef0=1.0):
    X=np.asmatrix(x);Z=np.asmatrix(z)
    K=np.asmatrix(np.zeros((len(x),len(z))))
    for j in range(len(z)):
        if kind=='linear': K[:,j]=X*Z[j].T
        elif kind=='poly': K[:,j]=np.power(gamma*X*Z[j].T+coef0,degree)
        else:
            for i in range(len(x)):
                d=X[i]-Z[j]; K[i,j]=np.exp(-gamma*(d*d.T)[0,0])
    return K

