# exercise: bayes/posterior
#
# input:  n, then n lines, each with a hypothesis's prior and likelihood
# output: P(E), then the n posteriors, one number to a line, to 4 decimal places or more

#*********Begin*********#
import numpy as np
table = np.array([input().split() for _ in range(int(input()))], dtype=float)
shown = '%.4f' % table[:, 0].dot(table[:, 1])
print(shown)
for prior, like in table:
    print('%.4f' % (prior * like / float(shown)))
#*********End*********#
