# mistake: Your results give 0 to a coin that gets no round; it should keep its old value.
# mistake.zh: 你的结果把没分到任何一轮的硬币记成了 0；它应当保持原来的值。
# min-score: 50
# max-score: 90
import numpy as np


def hard_step(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)
    heads = data.sum(axis=1, keepdims=True)
    tails = data.shape[1] - heads
    coin = (theta ** heads * (1 - theta) ** tails).argmax(axis=1)
    return [data[coin == c].mean() if c in coin else 0.0 for c in (0, 1)]
