# mistake: Your results match prior × likelihood; here each product must still be divided by P(E).
# mistake.zh: 你的结果与“先验 × 似然”一致；每个乘积还要除以 P(E)。
# max-score: 0
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = sum(p * q for p, q in rows)
print(f"{evidence:.4f}")
for p, q in rows:
    print(f"{p * q:.4f}")
