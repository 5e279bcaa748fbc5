#encoding=utf8
# exercise: bayes/posterior
#
# input:  n, then n lines, each with a hypothesis's prior and likelihood
# output: P(E), then the n posteriors, one number to a line, to 4 decimal places or more

#*********Begin*********#

#*********End*********#
