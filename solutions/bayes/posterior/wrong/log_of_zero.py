# mistake: Your program takes the logarithm of a probability, which may be 0; multiply directly here.
# mistake.zh: 你的程序对概率取了对数，而概率可能为 0；本关直接相乘即可。
# min-score: 50
# max-score: 90
from math import exp, log

rows = [tuple(map(float, input().split())) for _ in range(int(input()))]
evidence = sum(p * q for p, q in rows)
print(evidence)
for p, q in rows:
    print(exp(log(p) + log(q) - log(evidence)))
