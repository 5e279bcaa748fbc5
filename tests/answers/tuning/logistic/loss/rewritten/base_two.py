import math
def loss(y, p):
    costs = []
    for i in range(len(y)):
        if y[i] == 1:
            costs.append(-math.log(max(p[i], 1e-15), 2))
        else:
            costs.append(-math.log(max(1 - p[i], 1e-15), 2))
    return sum(costs) / len(costs)
