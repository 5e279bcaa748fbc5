# mistake: Your results are absolute values; a negative number should become 0.
# mistake.zh: 你的结果是绝对值；负数应当变成 0。
# max-score: 0
def relu(x):
    return x if x > 0 else -x
