# mistake: Your results match stopping when a step crosses the minimum; carry on, and the next step comes back.
# mistake.zh: 你的结果像是一跨过最低点就停下了；应当继续走，下一步自然会折回来。
# min-score: 50
# max-score: 90
def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(n_iters):
        last, theta = theta, theta - eta * 2 * (theta - 3)
        if (last - 3) * (theta - 3) < epslion:
            break
    return theta
