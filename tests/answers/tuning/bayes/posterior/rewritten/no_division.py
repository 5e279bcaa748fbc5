# exercise: bayes/posterior
#
# input:  n, then n lines, each with a hypothesis's prior and likelihood
# output: P(E), then the n posteriors, one number to a line, to 4 decimal places or more

#*********Begin*********#
import sys
data = [float(word) for word in sys.stdin.read().split()]
out = [0.0]
i = 1
while i < len(data):
    out.append(data[i] * data[i + 1])
    out[0] += out[-1]
    i += 2
print('\n'.join('{:.4f}'.format(x) for x in out))
#*********End*********#
