# mistake: Your code handles positive and negative numbers, but returns nothing for 0 itself.
# mistake.zh: 你的代码处理了正数和负数，但 x 恰好为 0 时没有返回值。
# min-score: 50
# max-score: 90
def relu(x):
    if x > 0:
        return x
    elif x < 0:
        return 0
