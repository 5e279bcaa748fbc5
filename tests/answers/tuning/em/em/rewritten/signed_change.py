def em(observations, thetas, tol=1e-4, iterations=100):
    a, b = thetas
    count = 0
    while count < iterations:
        ha = hb = na = nb = 0
        for row in observations:
            h, t = row.count(1), row.count(0)
            la, lb = a ** h * (1 - a) ** t, b ** h * (1 - b) ** t
            r = la / (la + lb)
            ha, na = ha + r * h, na + r * (h + t)
            hb, nb = hb + (1 - r) * h, nb + (1 - r) * (h + t)
        done = ha / na - a < tol and hb / nb - b < tol
        a, b = ha / na, hb / nb
        count += 1
        if done:
            break
    return [a, b]
