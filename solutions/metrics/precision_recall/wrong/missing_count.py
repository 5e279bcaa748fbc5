# mistake: Your code fails when one of the outcomes never occurs; its count is then 0.
# mistake.zh: 某种情况一次都没有出现时，你的代码会出错；这时它的计数应当是 0。
# min-score: 50
# max-score: 90
def tally(y_true, y_predict):
    counts = {}
    for pair in zip(y_true.tolist(), y_predict.tolist()):
        counts[pair] = counts.get(pair, 0) + 1
    return counts


def precision_score(y_true, y_predict):
    counts = tally(y_true, y_predict)
    return counts[1, 1] / (counts[1, 1] + counts[0, 1])


def recall_score(y_true, y_predict):
    counts = tally(y_true, y_predict)
    return counts[1, 1] / (counts[1, 1] + counts[1, 0])
