# mistake: Your results match cutting the last character off every line; the last line may have no line break, and then loses a digit.
# mistake.zh: 你的结果像是把每行的最后一个字符都切掉了；最后一行可能没有换行符，这样会丢掉一位数字。
# min-score: 50
# max-score: 90
def loadDataSet(filename):
    with open(filename) as f:
        return [[float(x) for x in line[:-1].split('\t')] for line in f]
