import numpy as np


def TP(actual, guessed):
    return np.sum((actual == 1) & (guessed == 1))


def FP(actual, guessed):
    return np.sum((actual == 0) & (guessed == 1))


def FN(actual, guessed):
    return np.sum((actual == 1) & (guessed == 0))


def precision_score(actual, guessed):
    return TP(actual, guessed) / (TP(actual, guessed) + FP(actual, guessed))


def recall_score(actual, guessed):
    return TP(actual, guessed) / (TP(actual, guessed) + FN(actual, guessed))
