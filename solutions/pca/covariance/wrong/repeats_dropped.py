# mistake: Your results match dropping repeated rows; each row is a sample, and counts every time it occurs.
# mistake.zh: 你的结果像是去掉了重复的行；每一行都是一个样本，出现几次就算几次。
# min-score: 50
# max-score: 90
import numpy as np


def covariance(data):
    X=np.unique(data,axis=0);X=X-X.mean(0)
    cov=X.T@X/(len(X)-1)
    return cov
