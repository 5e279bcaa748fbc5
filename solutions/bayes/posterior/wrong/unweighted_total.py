# mistake: Your P(E) matches the plain sum of the likelihoods; here each one is first multiplied by its prior.
# mistake.zh: 你的 P(E) 与似然直接相加的结果一致；每个似然要先乘以对应的先验概率。
# max-score: 15
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = sum(q for p, q in rows)
print(f"{evidence:.4f}")
for p, q in rows:
    print(f"{p * q / evidence:.4f}")
