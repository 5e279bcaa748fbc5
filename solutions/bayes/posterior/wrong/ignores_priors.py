# mistake: Your posteriors match each likelihood's share of all the likelihoods; that is only right when the priors are equal.
# mistake.zh: 你的后验概率与各似然在似然总和中的占比一致；只有先验概率相等时才能这样算。
# max-score: 15
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = sum(p * q for p, q in rows)
print(f"{evidence:.4f}")
for p, q in rows:
    print(f"{q / sum(row[1] for row in rows):.4f}")
