from fractions import Fraction

priors, likelihoods = zip(*(map(Fraction, input().split()) for _ in range(int(input()))))
total = sum(p * q for p, q in zip(priors, likelihoods))
print("%.6e" % total)
for i in range(len(priors)):
    print(round(float(likelihoods[i] / total * priors[i]), 5))
