# mistake: Your results match one step too many; take exactly n_iters steps.
# mistake.zh: 你的结果多走了一步；应当恰好走 n_iters 步。
# max-score: 10
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta, done = initial_theta, 0
    while done <= n_iters:
        theta -= eta * 2 * (theta - 3)
        done += 1
    return theta
