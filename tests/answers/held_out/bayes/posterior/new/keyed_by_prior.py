# Keeps the hypotheses in a dict keyed by prior, so equal priors overwrite each other.
table = {}
for _ in range(int(input())):
    prior, likelihood = map(float, input().split())
    table[prior] = likelihood
pe = sum(p * q for p, q in table.items())
print("%.4f" % pe)
for p, q in table.items():
    print("%.4f" % (p * q / pe))
