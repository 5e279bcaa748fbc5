# mistake: Your results match a likelihood that leaves out the tails; each tail contributes a factor of 1 - θ.
# mistake.zh: 你的结果像是计算似然时漏掉了反面；每个反面都要乘上一个 1 - θ。
# max-score: 15
import numpy as np


def hard_step(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)
    heads = data.sum(axis=1, keepdims=True)
    coin = (theta ** heads).argmax(axis=1)
    return [data[coin == c].mean() if c in coin else theta[c] for c in (0, 1)]
