#encoding=utf8
# exercise: bayes/posterior
#
# input:  n, then n lines, each with a hypothesis's prior and likelihood
# output: P(E), then the n posteriors, one number to a line, to 4 decimal places or more

#*********Begin*********#
joints = []
for _ in range(int(input())):
    prior, likelihood = map(float, input().split())
    joints.append(prior * likelihood)

evidence = sum(joints)
print(f"{evidence:.4f}")
for joint in joints:
    print(f"{joint / evidence:.4f}")
#*********End*********#
