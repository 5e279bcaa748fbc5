# mistake: Your results match adding up the eigenvalues as np.linalg.eig returns them; sort them first, largest first.
# mistake.zh: 你的结果像是按 np.linalg.eig 返回的顺序累加特征值；应当先从大到小排序。
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.eig(np.cov(data.T))[0].real
    return int(np.argmax(np.cumsum(values) / values.sum() >= share)) + 1
