# mistake: Your results count only the samples with label 1; a sample with label 0 costs -ln(1 - p).
# mistake.zh: 你的结果只计入了标签为 1 的样本；标签为 0 的样本也有损失，即 -ln(1 - p)。
# max-score: 10
import numpy as np


def loss(y, p):
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p))
