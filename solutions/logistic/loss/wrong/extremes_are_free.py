# mistake: Your results charge nothing for a probability of exactly 0 or 1; a prediction that is certain and wrong must cost the most.
# mistake.zh: 你的结果没有计入概率恰好为 0 或 1 的样本的损失；完全肯定却判断错误的预测，损失应当最大。
# min-score: 50
# max-score: 90
import numpy as np


def loss(y, p):
    total = 0
    for label, chance in zip(y, p):
        if 0 < chance < 1:
            total -= label * np.log(chance) + (1 - label) * np.log(1 - chance)
    return total / len(y)
