# mistake: Your results match steps of half the length; the gradient of a square has a factor of 2.
# mistake.zh: 你的结果像是每一步只走了一半；对平方求导会多出一个系数 2。
# max-score: 0
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        theta -= eta * (theta - 3)
    return theta
