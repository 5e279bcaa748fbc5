def calAUC(scores, y):
    wins = pairs = 0
    for i in range(len(y)):
        for j in range(len(y)):
            if y[i] == 1 and y[j] == 0:
                pairs += 1
                wins += scores[i] > scores[j]
    return round(wins / pairs, 4)
