# mistake: Your results never exceed 1; ReLU has no upper limit.
# mistake.zh: 你的结果最大只到 1；ReLU 没有上限。
# max-score: 20
def relu(x):
    return min(max(x, 0), 1)
