def calAUC(prob, labels):
    return (prob[labels == 1][:, None] > prob[labels == 0]).mean()
