# mistake: Your results keep the negative numbers and drop the positive ones; it should be the other way round.
# mistake.zh: 你的结果保留了负数，却把正数变成了 0；应当反过来。
# max-score: 0
def relu(x):
    return min(x, 0)
