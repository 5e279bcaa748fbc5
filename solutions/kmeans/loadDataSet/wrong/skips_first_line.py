# mistake: Your results leave out the first line; the file has no header, so that line is a sample too.
# mistake.zh: 你的结果漏掉了第一行；文件没有表头，第一行也是样本。
# max-score: 0
def loadDataSet(filename):
    with open(filename) as f:
        return [[float(x) for x in line.split()] for line in f.readlines()[1:]]
