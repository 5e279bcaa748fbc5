# mistake: Your results match stopping as soon as the gradient is negative; compare its absolute value with epslion.
# mistake.zh: 你的结果像是梯度一变成负数就停下了；应当拿它的绝对值与 epslion 比较。
# max-score: 60
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        gradient = 2 * (theta - 3)
        if gradient < epslion:
            break
        theta -= eta * gradient
    return theta
