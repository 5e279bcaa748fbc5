def gradient_descent(initial_theta, eta=0.05, n_iters=1000, epslion=1e-8):
    theta = initial_theta
    for _ in range(int(n_iters)):
        if abs(2 * theta - 3) < epslion:
            return theta
        theta = theta - eta * 2 * (theta - 3)
    return theta
