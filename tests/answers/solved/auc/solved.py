import numpy as np
def calAUC(prob, labels):
    order = np.argsort(-prob)
    P = np.sum(labels); N = len(labels) - P
    x = y = area = 0
    for i in order:
        if labels[i] == 1:
            y += 1 / P
        else:
            area += y * (1 / N)
    return area

if __name__ == '__main__':
    print(calAUC(np.array([0.1, 0.4, 0.3, 0.8]), np.array([0, 0, 1, 1])))
