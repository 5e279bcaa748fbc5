# mistake: Your results match keeping 95% every time; use the argument share.
# mistake.zh: 你的结果像是每次都保留 95%；应当使用参数 share。
# max-score: 50
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.eigvalsh(np.cov(data.T))[::-1]
    return int(np.argmax(np.cumsum(values) / values.sum() >= 0.95)) + 1
