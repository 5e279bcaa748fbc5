# mistake: Your results match rounding the shares, so that one just short of the target counts as enough; compare them as they are.
# mistake.zh: 你的结果像是对累计贡献率做了四舍五入，差一点才达标的也被算作达标；应当直接用原值比较。
# min-score: 50
# max-score: 90
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.eigvalsh(np.cov(data, rowvar=False))[::-1]
    kept = np.round(values.cumsum() / values.sum(), 3)
    return int(np.argmax(kept >= share)) + 1
