def gradient_descent(start, rate=0.05, steps=1e3, tolerance=1e-8):
    for _ in range(steps):
        start -= rate * (2 * start - 6)
    return start
