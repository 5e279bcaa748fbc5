# mistake: Your results keep a small part of a negative number, as leaky ReLU does; here it becomes exactly 0.
# mistake.zh: 你的结果像 Leaky ReLU 那样保留了负数的一小部分；本关负数应当恰好变成 0。
# max-score: 0
def relu(x):
    return max(x, 0.01 * x)
