# mistake: Your P(E) counts identical lines once; each line is a hypothesis of its own.
# mistake.zh: 你的 P(E) 把完全相同的几行只算了一次；每一行都是一个单独的假设。
# min-score: 50
# max-score: 90
rows = [tuple(map(float, input().split())) for _ in range(int(input()))]
evidence = sum(p * q for p, q in set(rows))
print(evidence)
for p, q in rows:
    print(p * q / evidence)
