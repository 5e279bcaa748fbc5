# mistake: Your results give each round to the coin whose chance is nearest to its share of heads; that is not always the likelier coin.
# mistake.zh: 你的结果把每一轮分给了概率最接近该轮正面比例的硬币；它不一定是似然更大的那一枚。
# max-score: 40
import numpy as np


def hard_step(init_values, observations):
    data, theta = np.array(observations), np.array(init_values)
    heads = data.sum(axis=1, keepdims=True)
    coin = np.abs(theta - heads / data.shape[1]).argmin(axis=1)
    return [data[coin == c].mean() if c in coin else theta[c] for c in (0, 1)]
