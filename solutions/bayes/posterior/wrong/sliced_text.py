# mistake: Your results match cutting the text of a number short, which drops the exponent of a tiny one such as 3.14159e-05; format it with `f"{x:.4f}"`.
# mistake.zh: 你的结果像是直接截取了数字的字符串，这会丢掉 3.14159e-05 这类极小数的指数部分；请用 `f"{x:.4f}"` 格式化。
# min-score: 50
# max-score: 90
rows = [[float(word) for word in input().split()] for _ in range(int(input()))]
evidence = sum(p * q for p, q in rows)
print(str(evidence)[:6])
for p, q in rows:
    print(str(p * q / evidence)[:6])
