# mistake: Your results turn an AUC below 0.5 into 1 minus it; a model that is worse than guessing keeps its low AUC.
# mistake.zh: AUC 小于 0.5 时，你返回的是 1 减去它；不如随机猜测的模型，AUC 本来就应当小于 0.5。
# max-score: 90
def calAUC(prob, labels):
    auc = (prob[labels == 1, None] > prob[labels == 0]).mean()
    return max(auc, 1 - auc)
