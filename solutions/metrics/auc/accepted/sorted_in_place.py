def calAUC(prob, labels):
    labels[:] = labels[prob.argsort()]
    prob.sort()
    negatives_below = (1 - labels).cumsum()
    return negatives_below @ labels / (labels.sum() * negatives_below[-1])
