# mistake: Your results match steps that are all equally long; work out the gradient again at each new θ.
# mistake.zh: 你的结果像是每一步都一样长；每到一个新的 θ，都要重新计算梯度。
# max-score: 10
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        theta -= eta * 2 * (initial_theta - 3)
    return theta
