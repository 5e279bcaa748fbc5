# mistake: Your results move away from the minimum. The gradient points uphill, so subtract it.
# mistake.zh: 你的结果离最低点越来越远。梯度指向上坡的方向，应当减去它。
# max-score: 0
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        theta += eta * 2 * (theta - 3)
    return theta
