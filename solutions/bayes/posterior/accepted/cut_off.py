import math

n = int(input("How many hypotheses? "))
rows = [[float(word) for word in input("Prior and likelihood: ").split()] for _ in range(n)]
total = math.fsum(p * q for p, q in rows)
for value in [total] + [p * q / total for p, q in rows]:
    print(math.floor(value * 10000) / 10000)
