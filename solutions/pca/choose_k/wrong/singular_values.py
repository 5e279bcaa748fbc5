# mistake: Your results match adding up singular values or standard deviations; the variances are proportional to their squares.
# mistake.zh: 你的结果像是在累加奇异值或标准差；与方差成正比的是它们的平方。
# max-score: 60
import numpy as np


def choose_k(data, share=0.95):
    values = np.linalg.svd(data - data.mean(axis=0), compute_uv=False)
    return int(np.argmax(np.cumsum(values) / values.sum() >= share)) + 1
