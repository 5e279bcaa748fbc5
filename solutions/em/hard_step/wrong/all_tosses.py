# mistake: Your results divide a coin's heads by all the tosses; divide by the tosses of its own rounds only.
# mistake.zh: 你的结果用全部抛掷次数作了分母；分母只应包含分给这枚硬币的那几轮。
# max-score: 15
import numpy as np


def hard_step(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)
    heads = data.sum(axis=1, keepdims=True)
    tails = data.shape[1] - heads
    coin = (theta ** heads * (1 - theta) ** tails).argmax(axis=1)
    return [data[coin == c].sum() / data.size if c in coin else theta[c] for c in (0, 1)]
