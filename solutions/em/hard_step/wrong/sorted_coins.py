# mistake: Your results put the smaller chance first; coin A comes first, even when its chance is the larger.
# mistake.zh: 你的结果把较小的概率放在了前面；即使硬币 A 的概率更大，它也应排在前面。
# max-score: 45
import numpy as np


def hard_step(init_values, observations):
    data, theta = np.array(observations), np.sort(init_values)
    heads = data.sum(axis=1, keepdims=True)
    tails = data.shape[1] - heads
    coin = (theta ** heads * (1 - theta) ** tails).argmax(axis=1)
    return [data[coin == c].mean() if c in coin else theta[c] for c in (0, 1)]
