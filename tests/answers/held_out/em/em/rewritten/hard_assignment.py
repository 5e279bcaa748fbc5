def em(observations, thetas, tol=1e-4, iterations=100):
    a, b = thetas
    step = 0
    while step < iterations:
        step += 1
        of_a, of_b = [], []
        for row in observations:
            h, t = row.count(1), row.count(0)
            if pow(a, h) * pow(1 - a, t) >= pow(b, h) * pow(1 - b, t):
                of_a += row
            else:
                of_b += row
        new_a = sum(of_a) / len(of_a) if of_a else a
        new_b = sum(of_b) / len(of_b) if of_b else b
        delta = abs(new_a - a) + abs(new_b - b)
        a, b = new_a, new_b
        if delta < tol:
            break
    return [a, b]
