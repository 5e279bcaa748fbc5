# mistake: Your results are 1 for every positive number; it should pass through unchanged.
# mistake.zh: 你的结果把正数都变成了 1；正数应当原样通过。
# max-score: 0
def relu(x):
    return 1 if x > 0 else 0
