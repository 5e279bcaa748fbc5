# mistake: Your results hold strings; convert each field with float().
# mistake.zh: 你的结果里存的是字符串；每个字段都要用 float() 转换成数值。
# max-score: 0
def loadDataSet(filename):
    with open(filename) as f:
        return [line.strip().split('\t') for line in f]
