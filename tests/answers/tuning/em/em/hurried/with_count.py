# fault: `return [prior, iteration]` returns the step count too, with the two chances nested inside.
import numpy as np

def em_single(priors, observations):
    a, b = priors
    n = len(observations[0])
    h = np.array([sum(o) for o in observations])
    la = a**h * (1-a)**(n-h)
    lb = b**h * (1-b)**(n-h)
    r = la / (la+lb)
    return [sum(r*h)/sum(r*n), sum((1-r)*h)/sum((1-r)*n)]

def em(observations, thetas, tol=1e-4, iterations=100):
    prior = thetas
    for iteration in range(iterations):
        new_prior = em_single(prior, observations)
        d = abs(prior[0]-new_prior[0]) + abs(prior[1]-new_prior[1])
        prior = new_prior
        if d < tol:
            break
    return [prior, iteration]
