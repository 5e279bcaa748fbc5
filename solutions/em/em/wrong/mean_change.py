# mistake: Your results match stopping on the mean of the two changes; the change must be at least the larger of them.
# mistake.zh: 你的结果像是按两个变化的平均值判断是否停止；变化量不能小于两者中较大的那个。
# min-score: 50
# max-score: 90
def em_single(thetas, observations):
    ha = hb = na = nb = 0
    for o in observations:
        h = sum(o)
        n = len(o)
        a = thetas[0] ** h * (1 - thetas[0]) ** (n - h)
        b = thetas[1] ** h * (1 - thetas[1]) ** (n - h)
        r = a / (a + b)
        ha += r * h
        hb += (1 - r) * h
        na += r * n
        nb += (1 - r) * n
    return [ha / na, hb / nb]


def em(observations, thetas, tol=1e-4, iterations=100):
    for i in range(iterations):
        n = em_single(thetas, observations)
        if (abs(n[0] - thetas[0]) + abs(n[1] - thetas[1])) / 2 < tol:
            return n
        thetas = n
    return thetas
