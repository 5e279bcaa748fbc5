# mistake: Your last posterior matches 1 minus the other, rounded ones, whose errors add up; compute it like the rest.
# mistake.zh: 你的最后一个后验概率与用 1 减去其余已舍入的结果一致，舍入误差会累积；请用同样的公式计算它。
# min-score: 50
# max-score: 90
a = [float(p) * float(q) for p, q in (input().split() for _ in range(int(input())))]
print(sum(a))
r = [round(x / sum(a), 4) for x in a[:-1]]
for x in r + [1 - sum(r)]:
    print('%.4f' % x)
