# mistake: Your results keep only the first two columns; a line may have any number of features.
# mistake.zh: 你的结果只保留了前两列；每行的特征个数是不固定的。
# max-score: 30
def loadDataSet(filename):
    with open(filename) as f:
        return [[float(x) for x in line.split()[:2]] for line in f]
