# Drops a hypothesis whose prior is 0, so its line is missing from the output.
# exercise: bayes/posterior
#
# input:  n, then n lines, each with a hypothesis's prior and likelihood
# output: P(E), then the n posteriors, one number to a line, to 4 decimal places or more

#*********Begin*********#
products = []
for _ in range(int(input())):
    prior, like = map(float, input().split())
    if prior > 0:
        products.append(prior * like)
print(f'{sum(products):.4f}')
for x in products:
    print(f'{x / sum(products):.4f}')
#*********End*********#
