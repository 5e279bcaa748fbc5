n = int(input())
pe = 0
likelihood = []
for i in range(n):
    line = input().split()
    likelihood.append(float(line[1]))
    pe += float(line[0]) * float(line[1])
print(round(pe, 6))
total = sum(likelihood)
for i in range(n):
    print(round(likelihood[i] / total, 6))
