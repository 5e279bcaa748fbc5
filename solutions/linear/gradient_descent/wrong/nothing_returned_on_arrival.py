# mistake: Your code returns nothing when it stops early; θ must be returned then too.
# mistake.zh: 提前停止时，你的代码没有返回值；这时同样要返回 θ。
# min-score: 50
# max-score: 90
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        if abs(2 * (theta - 3)) < epslion:
            return
        theta -= eta * 2 * (theta - 3)
    return theta
