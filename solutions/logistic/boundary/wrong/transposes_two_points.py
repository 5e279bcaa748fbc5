# mistake: Your results match transposing x when it has two rows; each row is always one point.
# mistake.zh: 你的结果像是在 x 只有两行时把它转置了；x 的每一行始终是一个点。
# min-score: 50
# max-score: 90
import numpy as np


def poly_features(x,degree):
    if len(x)==2: x=x.T
    return np.stack([x[:,0]**(t-j)*x[:,1]**j for t in range(degree+1) for j in range(t+1)],1)


def predict(theta,x,degree):
    s=poly_features(x,degree)@theta
    return s>=0
