# Multiplies the probabilities and guards only the product, which caps the total cost.
import numpy as np


def loss(y, p):
    likelihood = np.prod(p ** y * (1 - p) ** (1 - y))
    cost = -np.log(likelihood + 1e-15) / len(y)
    return cost
