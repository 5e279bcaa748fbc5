# mistake: Your results match dividing by a P(E) that is already rounded; round only when you print.
# mistake.zh: 你的结果像是用舍入后的 P(E) 做了除法；应当只在输出时舍入。
# min-score: 50
# max-score: 90
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = round(sum(p * q for p, q in rows), 4)
print(f"{evidence:.4f}")
for p, q in rows:
    print(f"{p * q / evidence:.4f}")
