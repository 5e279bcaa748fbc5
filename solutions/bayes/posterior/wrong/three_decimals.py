# mistake: Your results are rounded to 3 decimal places; give 4 or more.
# mistake.zh: 你的结果只保留了 3 位小数，应至少保留 4 位。
# max-score: 25
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = sum(p * q for p, q in rows)
print(f"{evidence:.3f}")
for p, q in rows:
    print(f"{p * q / evidence:.3f}")
